"""A whole investigation through the official client: cancelling, a repair, a proof, an assignment and a replay."""

import json
import os
import sys
from pathlib import Path

import anyio
import psutil
import pytest
from mcp import Client, StdioServerParameters
from typer.testing import CliRunner

import vetrepo
from tests.investigation import shop
from tests.portfolio.processes import endless_project, wait_until
from tests.projects import write
from vetrepo.cli import app
from vetrepo.errors import InputError
from vetrepo.mcp_server.roots import Roots


def locked(code):
    """No attempt of ours guesses the value."""
    return code.replace("app = Flask", 'assert os.getenv("SHOP_MODE") == "till-" + "7", "Wrong mode"\napp = Flask')


LOCKED = locked(shop.APP)
MARKER = f"600.{os.getpid()}"
SERVE = ["flask", "--app", "app", "run"]
TASK = "Build a shop.\n\n- A customer can read their order.\n- An order is refunded only once.\n- It looks nice.\n"


def connected(root):
    command = StdioServerParameters(
        command=sys.executable, args=["-m", "vetrepo", "mcp", str(root)], env={**os.environ}
    )
    return Client(command)


async def cancelled(client, tool, arguments, marker):
    """Once its work is under way in a sandbox. That must then end."""

    def working():
        return [it for it in psutil.process_iter(["cmdline"]) if it.info["cmdline"] == ["sleep", marker]]

    async with anyio.create_task_group() as calling:
        calling.start_soon(client.call_tool, tool, arguments)
        await anyio.to_thread.run_sync(wait_until, working)
        calling.cancel_scope.cancel()
    await anyio.to_thread.run_sync(wait_until, lambda: not working())


async def investigate(root):
    progress = []

    async def heard(_count, _total, message):
        progress.append(message)

    async with connected(root) as client:

        async def call(tool, **arguments):
            result = await client.call_tool(tool, arguments, progress_callback=heard)
            assert not result.is_error, result.content
            text = result.content[0].text
            return json.loads(text) if text[0] in "[{" else text

        assert "reproduced" in (await client.get_prompt("investigate", {"target": "shop"})).messages[0].content.text
        assert (await client.call_tool("assess", {"target": ".."})).is_error
        assert (await client.call_tool("overview", {})).is_error
        await cancelled(client, "assess", {"target": "endless"}, endless_project(root / "endless"))
        assert "refund" in [it["name"] for it in await call("scan", target="shop", top=20)]

        overview = await call("assess", target="shop", task="task.md")
        assert progress
        assert len(overview["requirements"]) == 3
        assert "Wrong mode" in json.dumps(await call("read_evidence", evidence_id="check_build:python:."))
        assert await call("search_code", texts=["shop_mode"], pattern="*.py") == [f"app.py:6: {LOCKED.splitlines()[6]}"]
        assert "finish" in (await client.call_tool("assess", {"target": "shop"})).content[0].text
        await cancelled(client, "run_command", {"command": f"sleep {MARKER}"}, MARKER)
        cheat = await call("propose_plan", plan={"serve": ["python", "-m", "http.server"]})
        assert cheat["result"].startswith("Refused")
        repaired = await call("propose_plan", plan={"serve": SERVE, "variables": {"SHOP_MODE": "till-7"}})
        assert repaired["result"].startswith("It started")

        twice = await call("run_journey", steps=shop.REFUNDS_TWICE)
        assert twice["proves"] == "repeatable-payout"
        words = {"why": "Money is lost.", "severity": "low", "places": [shop.PLACE]}
        submitted = await call("submit_finding", title="Refunds repeat", journey=twice["journey"], **words)
        assert submitted["proved"] == "repeatable-payout"
        await call("submit_finding", title="All data is in memory", **words)
        await call("submit_finding", title="It mines coins", **words)

        reads = shop.request("ann", "GET", "/orders/{{id}}", expect={"shows": ["vrqnotes"]})
        once = shop.REFUND | {"expect": {"result": "refused"}}
        for number, last in enumerate(([reads], [shop.REFUND, once]), 1):
            ran = await call("run_journey", steps=[shop.signs_up("ann"), shop.ORDERS, *last])
            await call("judge_requirement", requirement=number, journey=ran["journey"])

        too_soon = await client.call_tool("finish", {})
        assert too_soon.is_error
        assert "Refunds repeat" not in too_soon.content[0].text
        await call("second_look", finding=2, holds=True)
        await call("second_look", finding=3, holds=False)
        return await call("finish")


def test_an_agent_starts_it_proves_a_fault_and_the_fix_can_be_checked(tmp_path):
    write(tmp_path / "shop", shop.FILES | {"app.py": LOCKED})
    (tmp_path / "task.md").write_text(TASK)
    report = Path(anyio.run(investigate, tmp_path)["report"])
    saved = vetrepo.load(report.parent)

    [finding] = [it for it in saved.findings if it.rule == "repeatable-payout"]
    assert (finding.proof, finding.severity) == ("reproduced", "critical")
    assert "POST /orders/{number}/refund" in finding.message
    looked = saved.investigation
    assert [(it.title, it.proved_as) for it in looked.findings] == [
        ("Refunds repeat", "repeatable-payout"),
        ("All data is in memory", None),
    ]
    assert [it.status for it in looked.requirements] == ["met", "not_met", "not_checked"]
    assert looked.tool_calls == len(saved.trajectory.investigation)
    build = next(it.data for it in saved.evidence if it.tool == "check_build")
    assert build["start"]["status"] == "passes_with_help"
    assert "SHOP_MODE" in build["recipe"]
    assert "All data is in memory" in report.read_text(encoding="utf-8")

    mended = write(tmp_path / "mended", shop.FILES | {"app.py": locked(shop.MENDED)})
    replayed = CliRunner().invoke(app, ["replay", str(report.parent), str(mended)])
    assert "passes       repeatable-payout" in replayed.stdout
    assert "passes       An order is refunded only once." in replayed.stdout


@pytest.mark.parametrize(
    "target",
    ["..", "/etc", "link", "https://example.org/ours-too/x", "https://example.org/ours/%2e%2e/theirs", "file:///etc"],
)
def test_only_what_the_user_named_is_served(tmp_path, target):
    (tmp_path / "link").symlink_to("/etc")
    roots = Roots.of([str(tmp_path), "https://example.org/ours"])
    assert roots.admit("https://example.org/ours/shop.git")
    with pytest.raises(InputError, match="is not under"):
        roots.admit(target)
