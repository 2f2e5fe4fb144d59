"""CPU time per decision, Fateloom beside Neighborly, each with about 200 people.

    cargo build --release
    python3 -m venv target/neighborly
    target/neighborly/bin/pip install neighborly==2.5.0 attrs
    target/neighborly/bin/python crates/cli/benches/neighborly.py

FATELOOM names another binary to measure.

A decision is one person's choice of what to do next. In Neighborly that is a monthly turn in
LifeEventSystem, whether or not an event comes of it; in Fateloom, the choice of the next action.
Fateloom is charged for its whole process, Neighborly only for the months after its town has filled.
"""

import gc
import json
import os
import resource
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from time import process_time

HERE = Path(__file__).resolve().parent
# This file would otherwise be imported in place of the package it is named after.
sys.path = [entry for entry in sys.path if Path(entry).resolve() != HERE]
# Neighborly's tables are tiny, and idle workers would count against it.
os.environ["POLARS_MAX_THREADS"] = "1"

from neighborly import libraries
from neighborly.components.character import Character
from neighborly.config import LoggingConfig, SimulationConfig
from neighborly.ecs import Active, World
from neighborly.plugins import (
    default_character_names,
    default_events,
    default_settlement_names,
    default_traits,
)
from neighborly.simulation import Simulation
from neighborly.systems import LifeEventSystem

FATELOOM = Path(os.environ.get("FATELOOM", HERE.parents[2] / "target/release/fateloom"))
ROUNDS = 5
PEOPLE = 200
DAYS = 60
# Few, because Neighborly's turns grow dearer as its people make acquaintances.
MONTHS = 4
MOST_MONTHS_TO_FILL = 120

WARDS = ["north", "east", "south", "west"]
TRADES = ["bakery", "inn", "market", "workshop"]
WARD = {
    "residential_slots": 5,
    "business_slots": len(TRADES),
    "residence_types": [{"with_id": "terrace"}],
    "business_types": [{"with_id": trade} for trade in TRADES],
    "character_types": [{"with_id": "resident"}],
}
BUSINESS = {"owner_role": "owner", "employee_roles": {"foreman": 2, "hand": 8}, "max_instances": 1}
TOWN = {
    libraries.SettlementLibrary: {"town": {"districts": [{"with_id": ward} for ward in WARDS]}},
    libraries.DistrictLibrary: {ward: WARD for ward in WARDS},
    libraries.ResidenceLibrary: {"terrace": {"display_name": "Terrace", "residential_units": 10}},
    libraries.BusinessLibrary: {trade: {"name": trade, **BUSINESS} for trade in TRADES},
    libraries.JobRoleLibrary: {
        role: {"display_name": role, "job_level": level}
        for level, role in enumerate(["hand", "foreman", "owner"], start=1)
    },
    # The default traits have no tags, so an optional tag draws from them all.
    libraries.CharacterLibrary: {"resident": {"species": "human", "traits": [{"with_tags": ["~any"]}] * 3}},
}


@dataclass
class Tally:
    seconds: float = 0.0
    decisions: int = 0

    def each(self) -> float:
        """Microseconds per decision."""
        return 1e6 * self.seconds / self.decisions


def living(world: World) -> int:
    return len(world.get_components((Character, Active)))


def filled_town(seed: int) -> Simulation:
    town = Simulation(SimulationConfig(seed, LoggingConfig(logging_enabled=False), settlement="town"))
    for plugin in (default_character_names, default_settlement_names, default_traits, default_events):
        plugin.load_plugin(town)
    for kind, definitions in TOWN.items():
        library = town.world.resource_manager.get_resource(kind)
        for name, fields in definitions.items():
            library.add_definition_from_obj({"definition_id": name, **fields})

    for _ in range(MOST_MONTHS_TO_FILL):
        town.step()
        if living(town.world) >= PEOPLE:
            return town
    sys.exit(f"Neighborly's town stayed short of {PEOPLE} people with seed {seed}.")


def time_neighborly(seed: int) -> tuple[Tally, Tally]:
    """Its life events alone, and its whole steps."""
    town = filled_town(seed)
    system = town.world.system_manager.get_system(LifeEventSystem)
    take_turns, events = system.on_update, Tally()

    def timed_turns(world: World) -> None:
        events.decisions += living(world)
        start = process_time()
        take_turns(world)
        events.seconds += process_time() - start

    setattr(system, "on_update", timed_turns)
    gc.collect()  # Or it would pay for clearing away the last round's town.
    start = process_time()
    for _ in range(MONTHS):
        town.step()
    return events, Tally(process_time() - start, events.decisions)


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def time_fateloom(seed: int) -> tuple[Tally, int]:
    """Its whole process, and the people it ended with."""
    arguments = f"run --json --people {PEOPLE} --days {DAYS} --seed {seed}".split()
    start = children_seconds()
    summary = json.loads(subprocess.check_output([FATELOOM, *arguments]))
    return Tally(children_seconds() - start, summary["decisions"]), summary["people"]


def spread(ratios: list[float]) -> str:
    return f"{median(ratios):.1f} times Fateloom's (from {min(ratios):.1f} to {max(ratios):.1f})"


def main() -> None:
    if not FATELOOM.is_file():
        sys.exit(f"No binary at {FATELOOM}: run `cargo build --release`, or set FATELOOM.")

    alone, whole = [], []
    print("CPU time per decision")
    # Turn about, so that a busy spell on the machine falls on both.
    for seed in range(1, ROUNDS + 1):
        ours, people = time_fateloom(seed)
        events, steps = time_neighborly(seed)
        alone.append(events.each() / ours.each())
        whole.append(steps.each() / ours.each())
        print(
            f"seed {seed}: Fateloom {ours.each():.1f} µs, {people} people; "
            f"Neighborly {events.each():.0f} µs in life events, {steps.each():.0f} µs in all, "
            f"{events.decisions / MONTHS:.0f} people"
        )
    print(f"\nNeighborly's, as the median of {ROUNDS} rounds")
    print(f"  life events alone: {spread(alone)}")
    print(f"  the whole step:    {spread(whole)}")


if __name__ == "__main__":
    main()
