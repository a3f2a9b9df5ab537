import json
import shutil

import pytest
from PIL import Image
from support import ROOT, mineproof
from support.arena import ROGUES, bench, played

from mineproof import Game, Rules
from mineproof.arena.batch import Entrant
from mineproof.arena.errors import ArenaError, require

SMALL = "--size 8x8 --mines 12"


@pytest.mark.parametrize(
    ("options", "rules"),
    [
        (SMALL, Rules(8, 8, 12)),
        (f"{SMALL} --first-click safe --win flag", Rules(8, 8, 12, 8, "safe", "flag")),
        ("--level cross", Rules.level("cross")),
        ("--size 6x6 --mines 6 --first-click no-guess", Rules(6, 6, 6, 8, "no-guess")),
    ],
)
def test_every_figure_is_that_of_the_same_games_played_by_hand(options, rules):
    solvers = "--solver greedy --solver dp --solver planner@fast"
    results = bench(f"{options} {solvers} --games 25 --seed 70 --lost 4")
    assert [row["solver"] for row in results] == ["greedy", "dp", "planner@fast"]
    for row in results:
        name, _, effort = row["solver"].partition("@")
        games = [played(name, rules, seed, effort or None) for seed in range(70, 95)]
        lost = [game for game, _ in games if game.status == "lost"]
        guesses = sum(not move.certain for _, moves in games for move in moves[1:])
        assert (row["games"], row["wins"], row["forfeits"]) == (25, 25 - len(lost), 0)
        assert row["win_rate"] == row["wins"] / 25
        assert row["guesses_per_game"] == guesses / 25
        assert row["lost"] == [{"seed": g.seed, "first_click": list(g.start)} for g in lost[:4]]
        behind = row["wins"] - max(other["wins"] for other in results)
        assert row["difference"] == behind / 25


def test_any_number_of_jobs_gives_the_same_results():
    solvers = "--solver dp --solver greedy --solver rogues:Unseeded"
    one, three = (bench(f"{SMALL} {solvers} --games 40 --lost 9 --jobs {n}") for n in (1, 3))
    assert one == three


def test_dp_wins_its_share_of_classic_expert_and_no_more():
    (row,) = bench("--solver dp --first-click safe --games 8000")
    assert 0.36 < row["win_rate"] < 0.40


def test_effort_is_the_default_for_solvers_that_name_none():
    assert Entrant.parse_all(["planner", "planner@deep"], "fast") == (
        Entrant("planner", "planner", "fast"),
        Entrant("planner@deep", "planner", "deep"),
    )
    assert Entrant.parse_all(["all@fast"])[-1] == Entrant("planner@fast", "planner", "fast")


@pytest.mark.parametrize("options", ["--solver planner@fast", "--solver planner --effort fast"])
def test_an_effort_reaches_the_planner(options):
    rules, seeds = Rules(12, 12, 36), range(1, 13)
    guesses = {
        effort: sum(
            not decision.certain
            for seed in seeds
            for decision in played("planner", rules, seed, effort)[1][1:]
        )
        for effort in ("fast", "normal")
    }
    (row,) = bench(f"--size 12x12 --mines 36 --games 12 {options}")
    assert round(12 * row["guesses_per_game"]) == guesses["fast"] != guesses["normal"]


@pytest.mark.parametrize("seed", [-2, 2**64 - 2])
def test_any_seed_names_the_games_that_game_deals(seed):
    (row,) = bench(f"--size 8x8 --mines 20 --solver dp --games 6 --lost 6 --seed {seed}")
    lost = [
        s for s in range(seed, seed + 6) if played("dp", Rules(8, 8, 20), s)[0].status == "lost"
    ]
    assert lost
    assert [loss["seed"] for loss in row["lost"]] == lost


def test_the_table_ranks_the_solvers_and_lists_losses_that_replay():
    options = f"{SMALL} --solver greedy --solver dp --games 30 --lost 1"
    greedy, dp = bench(options)
    run = mineproof("bench", *options.split())
    lines = run.stdout.splitlines()
    rows = [line.split() for line in lines if "%" in line and " to " in line]
    assert (lines[0], run.stderr) == ("8x8/12: 30 games from seed 1", "")
    assert [(row[0], row[1]) for row in rows] == [
        (result["solver"], f"{100 * result['win_rate']:.1f}") for result in (dp, greedy)
    ]
    assert rows[0][-1] == "best"
    assert rows[1][-4] == f"{100 * greedy['difference']:+.1f}"
    seed, (x, y) = dp["lost"][0].values()
    assert f"  seed {seed}, first click ({x}, {y})" in lines
    game = Game(Rules(8, 8, 12), seed)
    game.reveal((x, y))
    assert game.layout == played("dp", game.rules, seed)[0].layout


def test_a_plot_is_a_picture_and_leaves_the_json_alone(tmp_path):
    plot = tmp_path / "out.png"
    run = mineproof("bench", *SMALL.split(), "--games=20", "--json", "--plot", plot)
    results = json.loads(run.stdout)["results"]
    assert all(row["cpu_seconds"] >= 0 for row in results)
    with Image.open(plot) as picture:
        assert len(picture.getcolors(10**6)) > 100


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--solver dp --solver nobody", "choose from greedy, divide, pairs"),
        ("--solver nowhere:Solver", "No module named 'nowhere'"),
        ("--effort lazy", "fast, normal, deep"),
        ("--games 0", "--games"),
        ("--time-limit nan", "--time-limit"),
        ("--plot nowhere/out.png", "its folder does not exist"),
        ("--plot out.doc", ".png"),
        ("--size 2x2 --mines 1 --first-click no-guess", "seed 1: "),
    ],
)
def test_bad_input_is_refused_with_its_cause(options, words):
    run = mineproof("bench", "--jobs=1", *options.split(), cwd=ROGUES)
    assert (run.returncode, run.stdout) == (2, "")
    assert words in run.stderr
    assert "Traceback" not in run.stderr


def test_a_missing_extra_says_what_to_install():
    with pytest.raises(ArenaError, match=r"--plot needs absent.*'plot' extra"):
        require("absent", "plot", "--plot")


def test_the_example_solver_is_twenty_lines_and_plays_like_greedy():
    examples = ROOT / "examples"
    assert len((examples / "my_solver.py").read_text().splitlines()) == 20
    solvers = "--solver my_solver:MySolver --solver greedy"
    ours, greedy = bench(f"--level easy {solvers} --games 80", cwd=examples)
    assert ours["forfeits"] == 0
    assert greedy["interval"][0] - 0.1 < ours["win_rate"] < greedy["interval"][1] + 0.1


def test_an_entry_point_joins_by_name(tmp_path):
    shutil.copy(ROOT / "examples" / "my_solver.py", tmp_path)
    (metadata := tmp_path / "mine-1.dist-info").mkdir()
    (metadata / "METADATA").write_text("Name: mine\nVersion: 1\n")
    (metadata / "entry_points.txt").write_text("[mineproof.solvers]\nmine = my_solver:MySolver\n")
    by_name, by_path = bench(
        "--level easy --solver mine --solver my_solver:MySolver --games 9", tmp_path
    )
    assert by_name["wins"] == by_path["wins"] > 0
