// Indexed inputs for examples/recipes, and each of its models as one would write it for Postgres alone.

export const recipeTables = (rows) => `
  create table customer_changes as
  select
    abs(hashint4(i) % ${Math.ceil(rows / 5)}) as customer_id,
    cast('user' || i || '@example.com' as varchar) as email,
    cast((array['free', 'team', 'business', null])[1 + i % 4] as varchar) as plan,
    timestamp '2026-01-01' + i * interval '1 second' as changed_at
  from generate_series(1, ${rows}) as i;
  create table events as
  select
    i as event_id,
    abs(hashint4(i / 4) % ${Math.ceil(rows / 50)}) as user_id,
    timestamp '2026-01-01' + i * interval '1 minute' as occurred_at,
    cast(case
      when i % 10 = 0
      then '{"type": "checkout", "coupon": "C' || i % 7 || '", "items": [{"sku": "a", "quantity": 2}, {"sku": "b", "quantity": 1}]}'
      else '{"type": "view", "page": {"path": "/' || i % 100 || '"}}'
    end as varchar) as payload
  from generate_series(1, ${rows}) as i;
  create table payments as
  select
    i as payment_id,
    abs(hashint4(i) % ${Math.ceil(rows / 10)}) as customer_id,
    cast((array['card', 'transfer', 'voucher'])[1 + i % 3] as varchar) as method,
    cast(i % 10000 / 100.0 as decimal(10, 2)) as amount,
    date '2024-01-01' + abs(hashint4(i + 1) % 900) as paid_on
  from generate_series(1, ${rows}) as i;
  create table page_views as select event_id, user_id, occurred_at, '' as path from events where event_id < ${rows - 100};
  create index on customer_changes (customer_id, changed_at);
  create index on events (user_id, occurred_at, event_id);
  create index on events (occurred_at);
  create index on page_views (occurred_at);
  create index on payments (customer_id);
  create index on payments (paid_on);`;

export const PLAIN_RECIPES = {
  current_customers: `
    select customer_id, email, plan, changed_at from (
      select *, row_number() over (partition by customer_id order by changed_at desc) as place from customer_changes
    ) as ranked where place = 1`,
  sessions: `
    with flagged as (
      select *, coalesce(occurred_at > lag(occurred_at) over w + interval '30 minutes', true) as is_first
      from events
      window w as (partition by user_id order by occurred_at, event_id)
    ), numbered as (
      select *, count(*) filter (where is_first) over (partition by user_id order by occurred_at, event_id) as session_number
      from flagged
    )
    select
      user_id, session_number, min(occurred_at) as started_at,
      cast(extract(epoch from date_trunc('minute', max(occurred_at)) - date_trunc('minute', min(occurred_at))) / 60 as bigint),
      count(*) as event_count
    from numbered group by 1, 2`,
  cohort_retention: `
    with active as (
      select distinct customer_id, date_trunc('month', paid_on)::date as active_month from payments
    ), placed as (
      select *, min(active_month) over (partition by customer_id) as cohort from active
    )
    select
      cohort,
      ((extract(year from active_month) - extract(year from cohort)) * 12
        + extract(month from active_month) - extract(month from cohort))::bigint as months_since,
      count(*) as customers,
      count(*)::float8 / max(count(*)) over (partition by cohort) as retention
    from placed group by 1, 2`,
  payments_by_method: `
    select
      customer_id,
      coalesce(sum(amount) filter (where method = 'card'), 0.00) as card_amount,
      coalesce(sum(amount) filter (where method = 'transfer'), 0.00) as transfer_amount,
      coalesce(sum(amount) filter (where method = 'voucher'), 0.00) as voucher_amount
    from payments group by customer_id`,
  daily_revenue: `
    with totals as (
      select paid_on, sum(amount) as revenue from payments group by paid_on
    ), days as (
      select generate_series(min(paid_on), max(paid_on), interval '1 day')::date as date_day from totals
    )
    select
      date_day, coalesce(revenue, 0.00) as revenue,
      sum(coalesce(revenue, 0.00)) over (order by date_day rows 6 preceding) as revenue_7_days
    from days left join totals on date_day = paid_on`,
  checkout_items: `
    select
      event_id, line_number, payload::jsonb ->> 'coupon' as coupon, item ->> 'sku' as sku,
      (item ->> 'quantity')::integer as quantity
    from events, jsonb_array_elements(payload::jsonb -> 'items') with ordinality as items (item, line_number)
    where payload::jsonb ->> 'type' = 'checkout'`,
  plan_periods: `
    select
      md5(concat_ws('|', customer_id, coalesce(plan, '<null>'), changed_at)) as period_key,
      customer_id, plan, changed_at as valid_from,
      lead(changed_at) over (partition by customer_id order by changed_at) as valid_to
    from customer_changes`,
  // Its table exists, so this is an incremental run.
  page_views: `
    select event_id, user_id, occurred_at, payload::jsonb #>> '{page,path}' as path
    from events
    where payload::jsonb #>> '{page,path}' is not null
      and occurred_at > (select max(occurred_at) from page_views) - interval '3 days'`,
};
