"""fakesnow, with the metadata that Snowflake documents and fakesnow lacks. Prints each statement as a line of JSON."""

import json
import re
import sys
import time

import uvicorn
from fakesnow.cursor import FakeSnowflakeCursor
from fakesnow.server import app

NAME = r"([\w.\"]+)"
WRITE = re.compile(rf"(?:insert into|update|delete from|create +(?:or replace +)?(?:transient +)?(?:table|view)) +{NAME}", re.I)
POLICY = re.compile(rf"alter table {NAME} add (row access policy .*)", re.I)
CREATE = re.compile(r"create +(?:or replace +)?(?:transient +)?(.*)", re.I | re.S)
FUNCTION = re.compile(r"(system\$last_change_commit_time|get_ddl)\((?:'table', )?'([^']+)'\)")
PLAN = re.compile(r"system\$explain_plan_json\('select \* from ([^']+)'\)")
SCHEMA_TAG = re.compile(r"alter schema (\w+) set tag", re.I)

tagged_schemas = set()
commits = {}
definitions = {}
execute = FakeSnowflakeCursor.execute


def key(name):
    return ".".join(name.replace('"', "").upper().split(".")[-2:])


def metadata(call):
    if call[1] == "get_ddl":
        return "$$" + definitions[key(call[2])] + "$$"
    return str(commits[key(call[2])])


def plan(call):
    """A schema's tag stands for one with a masking policy that looks up a mapping table."""
    steps = [{"operation": "Result", "expressions": ["*"]}, {"operation": "TableScan", "objects": [call[1]]}]
    if key(call[1]).split(".")[0] in tagged_schemas:
        steps += [{"operation": "LeftOuterJoin"}, {"operation": "TableScan", "objects": ["GOVERNANCE.RULES.READERS"]}]
    # An ordinary view's plan names the tables beneath it, which its SQL gives too.
    if re.match("create or replace +view", definitions[key(call[1])], re.I):
        del steps[1]
    return "$$" + json.dumps({"GlobalStats": {}, "Operations": [steps]}) + "$$"


def logged(cursor, sql, *args, **kwargs):
    if not kwargs.get("server"):
        return execute(cursor, sql, *args, **kwargs)
    sql = re.sub(r"/\*.*?\*/", "", sql, flags=re.S).strip()
    print(json.dumps(sql), flush=True)
    if sql == "show parameters in session":
        sql = "select 'TIMEZONE' as \"key\", 'UTC' as \"value\""
    elif policy := POLICY.match(sql):
        definitions[key(policy[1])] += f" with {policy[2]}"
        sql = "select 1"
    elif tagged := SCHEMA_TAG.match(sql):
        tagged_schemas.add(tagged[1].upper())
        sql = "select 1"
    elif written := WRITE.match(sql):
        commits[key(written[1])] = time.time_ns()
        if created := CREATE.match(sql):
            definitions[key(written[1])] = f"create or replace {created[1]}"
    sql = re.sub(r"hash_agg\((.*?)\) as total", r"cast(sum(hash(\1)) as varchar) as total", sql)
    return execute(cursor, PLAN.sub(plan, FUNCTION.sub(metadata, sql)), *args, **kwargs)


FakeSnowflakeCursor.execute = logged
uvicorn.run(app, host="127.0.0.1", port=int(sys.argv[1]), access_log=False)
