/** The words in which warehouses, their drivers, Python and dbt say what went wrong. Plain endings are left off. */
export const ERROR_WORDS: ReadonlySet<string> = new Set(
  `
  a abnormally abort about above accept access account acquire action active actual adapter add address administrator
  after again against aggregate alias all allocate allow already also alter always ambiguous an analysis analyze and
  another ansi any anyway api appear application apply are argument arithmetic array as ascii assign assignment at attempt
  attribute authentication authorization authorize auto available bad base batch be because been before begin being
  between big bigint bignumeric bill binary bind binder binding bit block body bool boolean both bound boundary broken
  bucket buffer build but by bypass byte bytea cache call can cancel cancellation candidate cannot cardinality cascade
  case cast catalog cause certificate change char character check class clause client close cluster code collation column
  command comment commit common compare comparison compatible compilation compile complete compute concurrent condition
  config configuration configure conflict connect connection consider constant constraint contain context continue
  contract conversion convert copy correct correspond cost could count create credential cross csv cte current cursor
  cycle data database dataset datatype date datetime day db dbt deadlock debug decimal declare decode default define
  definition delete delimiter delta denied deny depend dependency dependent derive describe destination detail detect determine
  did differ different digit dimension directory disable disk distinct divide division divisor dml do documentation does
  domain double driver drop due duplicate during dynamic each either element else empty enable encode encounter end
  enforce ensure entry enum environment equal error escape estimate evaluate exactly exceed except exception exclusion
  execute execution exist expect expire explicit expression extension external extra fail failure false fatal feature
  few field file filter find first float follow for forbidden foreign format found frame from full function generate get
  give given got grant greater group had handle has have having header here hint hook host hour how http hugeint
  identifier if ignore illegal immediate immutable implement implicit import in include incompatible incomplete incorrect
  increase incremental index infinity information input insert inside instance instead insufficient int integer integrity
  internal interrupt interval into invalid io ip is isolation issue it item its job join json jsonb key keyword kill known
  large last latest least left length less level like limit line list literal load local locate location lock log
  logarithm login long longer lookup loss lost macro main make malformed manual many map mark match materialization
  materialize max maximum may mean meant member memory merge message metadata method might min minimum minute mismatch miss
  mode model modify module month more most multiple multiplication must name nan near necessary need negative nest network
  new newline no node non none nor not note nothing null nullable number numeric object occur of off offset old on once one
  only open operand operation operational operator option or order original other out outer output outside over overflow
  own owner package padding parameter parse parser partition pass password path pattern peer per perform perhaps permission
  permit place plan please point policy port pos position positive possible precision predicate prepare present previous
  primary privilege probably problem procedure process produce profile program project property protocol provide python
  query quota quote raise range rate reach read real reason receive recent recognize record recovery recursive refer
  reference refresh refuse regular reject relation relationship remain remote remove rename replace reply report request
  require reserve reset resolve resource respond response restrict result retry return right role rollback root round row
  rule run runtime same sample scalar scale scan schema scope search second security see seed select selection selector send
  sequence serialize server service session set setting shall should shut side sign signature single size skip small
  smallint snapshot so socket some source space specify sql sqlstate square ssl start state statement status still stop
  storage store stream strict string struct subquery subscript subtraction such suggestion support sure syntax system table
  take target task tcp temporary terminate test text than that the their them then there these they this those thread
  through time timeout timestamp timestamptz timezone tinyint to token tolerate too top total traceback transaction
  transform trigger true truncate try tuple two type unable unauthorized unavailable undefined under unexpected unhandled
  unicode union unique unit unknown unless unreachable unrecognized unresolved unsupported unterminated until up update
  upstream url usage use user utf uuid valid validate validation value varchar variable variant vary verification verify
  version via view violate violation volume wait want warehouse warn was week were what when where whether which while
  whose why width will window with within without work would write written wrong yaml year yet yml you your zero zone
  `
    .trim()
    .split(/\s+/),
);
