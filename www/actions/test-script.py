#!/usr/bin/env python3
"""Tests a program on small and edge inputs, smallest first. Made by Hanoi Lens.

    python3 THIS_FILE python3 solution.py
    python3 THIS_FILE ./solution

The exit code is 0 if every case passes, 1 at the first that fails, and 2 if the program cannot run.
"""
import json
import re
import subprocess
import sys
import tempfile
import time
from urllib.parse import quote

TIME_LIMIT = 5  # seconds for one case, the program's start-up included
OUTPUT_LIMIT = 1 << 24  # bytes
SHOWN_LINES, SHOWN_COLUMNS = 12, 200
VALUE = re.compile(r"\b(?:[0-9]+|[A-H])\b")


def run(command, text):
    """The program's output and errors, and the word for how it failed, or None if it did not."""
    with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        given.write(text.encode())
        given.seek(0)
        program = subprocess.Popen(command, stdin=given, stdout=output, stderr=errors)
        deadline, failure = time.monotonic() + TIME_LIMIT, None
        while failure is None and program.poll() is None:
            time.sleep(0.002)
            if output.tell() + errors.tell() > OUTPUT_LIMIT:
                failure = "flood"
            elif time.monotonic() > deadline:
                failure = "timeout"
        program.kill()
        if program.wait() != 0:
            failure = failure or "crash"
        output.seek(0)
        errors.seek(max(0, errors.tell() - 2000))
        return output.read(OUTPUT_LIMIT).decode(errors="replace"), errors.read().decode(errors="replace"), failure


def lines_of(text):
    """As judges compare them: spaces at the end of a line, and blank lines at the end, do not count."""
    return [line.rstrip() for line in text.rstrip().splitlines()]


def is_another_shortest_list(lines, right_lines, start, goal, peg_count):
    """Whether the lines are written as the right ones are, and their moves reach the goal."""
    if [VALUE.sub("#", line) for line in lines] != [VALUE.sub("#", line) for line in right_lines]:
        return False
    pegs = [peg_of(letter) for letter in start]
    for line, right_line in zip(lines, right_lines):
        values, right_values = VALUE.findall(line), VALUE.findall(right_line)
        if len(values) < 2:
            if line != right_line:
                return False
            continue
        if [value.isdigit() for value in values] != [value.isdigit() for value in right_values]:
            return False
        source, target = map(peg_of, values[-2:])
        if source not in pegs or not 0 <= target < peg_count:
            return False
        disk = pegs.index(source)
        if target in pegs[: disk + 1] or values[:-2] not in ([], [str(disk + 1)]):
            return False
        pegs[disk] = target
    return pegs == [peg_of(letter) for letter in goal]


def peg_of(name):
    return int(name) - 1 if name.isdigit() else ord(name) - ord("A")


def show(heading, text):
    print(f"{heading}:")
    lines = text.splitlines()
    for line in lines[:SHOWN_LINES]:
        shown = "".join(char if char.isprintable() else repr(char)[1:-1] for char in line[:SHOWN_COLUMNS])
        print(f"  {shown}{' ...' if len(line) > SHOWN_COLUMNS else ''}")
    if len(lines) > SHOWN_LINES:
        print("  ...")


def main(command, tests):
    words, cases = tests["words"], tests["cases"]
    if not command:
        print(__doc__, file=sys.stderr)
        return 2
    for number, (text, answer, ends) in enumerate(cases, 1):
        try:
            output, errors, failure = run(command, text)
        except OSError as error:
            print(f"{command[0]}: {error}", file=sys.stderr)
            return 2
        lines, right_lines = lines_of(output), lines_of(answer)
        is_right = lines == right_lines or ends and is_another_shortest_list(lines, right_lines, *ends)
        if is_right and not failure:
            continue
        print(f"{words[failure or 'wrong']} ({number}/{len(cases)})")
        show(words["input"], text)
        show(words["output"], output)
        show(words["answer"], answer)
        if errors.strip():
            show(words["errors"], "\n".join(errors.splitlines()[-SHOWN_LINES:]))
        print(f"{words['link']}:\n  {tests['link']}{quote(text, safe='')}")
        return 1
    print(f"{words['passed']} ({len(cases)})")
    return 0


TESTS = r"""{}"""

if __name__ == "__main__":
    # A console that cannot show a character must not hide the report.
    sys.stdout.reconfigure(errors="backslashreplace")
    sys.exit(main(sys.argv[1:], json.loads(TESTS)))
