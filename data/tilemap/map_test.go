package tilemap

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"altair/data/fixed"
)

var maze = []string{
	"1.2.#....5.6",
	"....#.##....",
	".O..#..#.O..",
	"..O.##.#..O.",
	"3.4....#.7.8",
}

func parseMaze(t *testing.T) *Map {
	t.Helper()
	m, err := Parse(maze)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func randomPos(rng *rand.Rand, reach fixed.Num) fixed.Vec {
	return fixed.Vec{X: fixed.Num(rng.Int32N(int32(2*reach))) - reach, Y: fixed.Num(rng.Int32N(int32(2*reach))) - reach}
}

func TestABadGridIsRefusedWithCauseAndLocation(t *testing.T) {
	for want, edit := range map[string][2]string{
		"it needs 1 to 8, and lacks 8":       {"8", "."},
		"start 1 is inside a wall":           {"1.2.#....5.6\n.", "1#2.#....5.6\n#"},
		"row 1, column 6 cannot be reached":  {"3.4....#", "3.4.#..#"},
		"row 3, column 2: is none of":        {".O..#", ".?..#"},
		"row 5 has 11 characters, and the f": {"7.8", "78"},
	} {
		_, err := Parse(strings.Split(strings.Replace(strings.Join(maze, "\n"), edit[0], edit[1], 1), "\n"))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestNoStepOfAnyLengthTakesABodyIntoOrThroughAWall(t *testing.T) {
	m, rng := parseMaze(t), rand.New(rand.NewPCG(1, 2))
	body := m.Starts[0]
	for range 20_000 {
		step := randomPos(rng, fixed.One<<rng.IntN(18))
		next := m.MoveAndSlide(body, step)
		// Sliding never moves backward, so the path is at most the step's width plus its height.
		if walked := step.X.Abs() + step.Y.Abs(); !m.bodyFits(next) || m.PathDistance(body, next) > walked+2*TileSize {
			t.Fatalf("%v from %v ends at %v", step, body, next)
		}
		if moved := next.Sub(body); moved.X.Abs() > step.X.Abs()+1 || moved.Y.Abs() > step.Y.Abs()+1 {
			t.Fatalf("%v from %v moves by %v", step, body, moved)
		}
		body = next
	}
}

func TestRaycastEndsAtTheFirstWall(t *testing.T) {
	m, rng := parseMaze(t), rand.New(rand.NewPCG(3, 4))
	for range 5000 {
		from, to := m.nearestFreePos(randomPos(rng, 6*TileSize)), randomPos(rng, 9*TileSize)
		hit := m.Raycast(from, to)
		for i := range int32(201) {
			if at := from.Add(hit.Pos.Sub(from).MulDiv(i, 200)); m.IsSolid(m.CellOf(at)) && !at.IsWithin(hit.Pos, fixed.One) {
				t.Fatalf("the line from %v to %v passes through %v", from, to, at)
			}
		}
		if !hit.Blocked && hit.Pos != to || m.IsSolid(m.CellOf(hit.Pos)) {
			t.Fatalf("the line from %v to %v ends at %+v", from, to, hit)
		}
	}
	if m.HasLineOfSight(m.CellCenter(Cell{2, 2}), m.CellCenter(Cell{1, 3})) {
		t.Error("a line slips between two corners that touch")
	}
}

func TestWaypointsLeadFromAnywhereToAnywhere(t *testing.T) {
	m, rng := parseMaze(t), rand.New(rand.NewPCG(5, 6))
	for _, speed := range slices.Repeat([]fixed.Num{fixed.One, 4 * fixed.One, 11 * fixed.One}, 100) {
		body, goal := m.nearestFreePos(randomPos(rng, 6*TileSize)), m.nearestFreePos(randomPos(rng, 6*TileSize))
		for left := 2*m.PathDistance(body, goal) + 2*TileSize; !body.IsWithin(goal, speed); left -= speed {
			if body = m.MoveAndSlide(body, m.NextWaypoint(body, goal).Sub(body).WithLen(speed)); left < 0 {
				t.Fatalf("stuck at %v on the way to %v", body, goal)
			}
		}
	}
}
