"""What a soak has covered."""

from collections import Counter, defaultdict


class Tally:
    def __init__(self):
        self.counts, self.screens = defaultdict(Counter), set()

    def add(self, heading, what, count=1):
        self.counts[heading][what] += count

    def checked(self, counts):
        self.counts["checks"].update(counts)

    def __str__(self):
        lines = []
        for heading, counts in sorted(self.counts.items()):
            total = "" if heading == "checks" else f", {counts.total():,}"
            lines.append(f"{heading}{total}:")
            lines += [f"  {count:>11,}  {what}" for what, count in counts.most_common()]
        return "\n".join([*lines, f"screens drawn: {len(self.screens)}"])
