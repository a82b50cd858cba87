// The stand-in's git objects, and the operations that read and write them.
import { createHash, randomUUID } from "node:crypto";
import { complete } from "./spec.ts";

const LARGEST_INLINE_FILE = 1024 * 1024;
const notFound = [404, { message: "Not Found" }];
const hash = (text) => createHash("sha1").update(text).digest("hex");
const branchOf = (ref) => ref.replace(/^(refs\/)?heads\//, "");

export function createGitData() {
  const blobs = new Map();
  const trees = new Map();
  const commits = new Map();
  const branches = new Map();

  function addBlob(text) {
    blobs.set(hash(text), text);
    return hash(text);
  }
  function addTree(files) {
    const sha = hash(JSON.stringify(files));
    trees.set(sha, files);
    return sha;
  }
  function addCommit(message, tree, parent) {
    const sha = hash(randomUUID());
    commits.set(sha, { sha, message, tree, parent });
    return commits.get(sha);
  }
  function history(branch) {
    const found = [];
    for (let commit = commits.get(branches.get(branch)); commit; commit = commits.get(commit.parent))
      found.push(commit);
    return found;
  }
  const blobsOn = (branch) => trees.get(commits.get(branches.get(branch))?.tree);

  function commitFile(branch, path, text, message = `Change ${path}`) {
    const { [path]: _, ...others } = blobsOn(branch) ?? {};
    const tree = addTree(text === undefined ? others : { ...others, [path]: addBlob(text) });
    const commit = addCommit(message, tree, branches.get(branch));
    branches.set(branch, commit.sha);
    return { content: null, commit: { sha: commit.sha, tree: { sha: tree } } };
  }
  const refReply = (branch) =>
    complete("git-ref", { ref: `refs/heads/${branch}`, object: { type: "commit", sha: branches.get(branch) } });

  const operations = {
    "repos/get-content": [
      "contents: read",
      ({ path, ref }) => {
        const sha = blobsOn(branchOf(ref))?.[path];
        if (!sha) return notFound;
        const bytes = Buffer.from(blobs.get(sha));
        const inline = bytes.length <= LARGEST_INLINE_FILE;
        const content = inline ? bytes.toString("base64").replace(/.{1,60}/g, "$&\n") : "";
        return [
          200,
          complete("content-file", { path, sha, size: bytes.length, content, encoding: inline ? "base64" : "none" }),
        ];
      },
    ],
    "git/get-blob": [
      "contents: read",
      ({ file_sha: sha }) => [
        200,
        complete("blob", { sha, encoding: "base64", content: Buffer.from(blobs.get(sha)).toString("base64") }),
      ],
    ],
    "repos/create-or-update-file-contents": [
      "contents: write",
      ({ path }, { branch, sha, content, message }) => {
        if (!branches.has(branch)) return [404, { message: `Branch ${branch} not found` }];
        const current = blobsOn(branch)[path];
        if (current && !sha) return [422, { message: 'Invalid request.\n\n"sha" wasn\'t supplied.' }];
        if (current !== sha) return [409, { message: `${path} does not match ${sha}` }];
        return [current ? 200 : 201, commitFile(branch, path, Buffer.from(content, "base64").toString(), message)];
      },
    ],
    "repos/delete-file": [
      "contents: write",
      ({ path }, { branch, sha, message }) => {
        const current = blobsOn(branch)?.[path];
        if (!current) return notFound;
        if (current !== sha) return [409, { message: `${path} does not match ${sha}` }];
        return [200, commitFile(branch, path, undefined, message)];
      },
    ],
    "repos/list-commits": [
      "contents: read",
      ({ sha, path }) => {
        if (!branches.has(branchOf(sha))) return notFound;
        const blobAt = (commit) => trees.get(commit?.tree)?.[path];
        const listed = history(branchOf(sha)).filter(
          (each) => !path || blobAt(each) !== blobAt(commits.get(each.parent)),
        );
        return [
          200,
          listed.map(({ sha, message, tree }) => complete("commit", { sha, commit: { message, tree: { sha: tree } } })),
        ];
      },
    ],
    "git/get-ref": [
      "contents: read",
      ({ ref }) => (branches.has(branchOf(ref)) ? [200, refReply(branchOf(ref))] : notFound),
    ],
    "git/create-ref": [
      "contents: write",
      (_, { ref, sha }) => {
        if (branches.has(branchOf(ref))) return [422, { message: "Reference already exists" }];
        branches.set(branchOf(ref), sha);
        return [201, refReply(branchOf(ref))];
      },
    ],
    "git/create-tree": [
      "contents: write",
      (_, { tree }) => {
        const files = Object.fromEntries(tree.map(({ path, content }) => [path, addBlob(content)]));
        return [201, complete("git-tree", { sha: addTree(files) })];
      },
    ],
    "git/create-commit": [
      "contents: write",
      (_, { message, tree, parents }) => [
        201,
        complete("git-commit", { sha: addCommit(message, tree, parents[0]).sha, message, tree: { sha: tree } }),
      ],
    ],
  };

  return {
    operations,
    history,
    /** Changes a file as another writer would. It creates the branch if need be. */
    commitFile,
    deleteBranch: (branch) => branches.delete(branch),
    /** Path to text, or undefined where there is no such branch. */
    files: (branch) =>
      blobsOn(branch) &&
      Object.fromEntries(Object.entries(blobsOn(branch)).map(([path, sha]) => [path, blobs.get(sha)])),
    /** GraphQL's updateRefs. Whether the ref was as expected. */
    moveRef({ name, beforeOid, afterOid, force }) {
      if (!force || branches.get(branchOf(name)) !== beforeOid) return false;
      branches.set(branchOf(name), afterOid);
      return true;
    },
  };
}
