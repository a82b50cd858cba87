import { WORK_DIR } from "../project/work-dir.ts";

/** A tsconfig.json for the project's folder, with which an editor needs no node_modules. */
export function tsconfigText(): string {
  return `{
  "compilerOptions": {
    "target": "es2022",
    "lib": ["es2023"],
    "module": "preserve",
    "moduleResolution": "bundler",
    "types": [],
    "strict": true,
    "allowImportingTsExtensions": true,
    "skipLibCheck": true,
    "noEmit": true,
    "paths": { "dbt-ts": ["./${WORK_DIR}/types/index.d.ts"] }
  },
  "include": ["**/*.ts", "${WORK_DIR}/*.d.ts"]
}
`;
}
