const COLUMNS = Array.from({ length: 24 }, (_, index) => `c${index}`);
export const SOURCE_COLUMNS = ["id", "parent_id", ...COLUMNS];
const LAYERS = 10;

/** Models in the usual dbt style, each of about 60 lines: import CTEs, a join, an aggregate, a window and 26 columns. */
export function sqlModels(count) {
  const width = count / LAYERS;
  return Array.from({ length: count }, (_, index) => {
    const layerStart = index - (index % width) - width;
    const parent = (offset) => (layerStart < 0 ? "source" : `m${layerStart + ((index + offset) % width)}`);
    return { name: `m${index}`, sql: modelSql(parent(0), parent(1), index) };
  });
}

function modelSql(left, right, seed) {
  const expressions = [
    (column) => `base.${column}`,
    (column) => `coalesce(base.${column}, totals.total, ${seed}) as ${column}`,
    (column) => `case when base.${column} > ${seed} then base.${column} else 0 end as ${column}`,
    (column) => `cast(base.${column} * 2 as bigint) as ${column}`,
  ];
  return `with base as (
    select * from db.analytics.${left}
),
other as (
    select * from db.analytics.${right}
),
totals as (
    select parent_id, sum(c0) as total, count(*) as row_count
    from other
    where c1 is not null and c2 between 1 and ${seed}
    group by 1
),
final as (
    select
        base.id,
        row_number() over (partition by base.parent_id order by base.id) as parent_id,
        ${COLUMNS.map((column, index) => expressions[index % 4](column)).join(",\n        ")}
    from base
    left join totals on totals.parent_id = base.id
)
select * from final`;
}
