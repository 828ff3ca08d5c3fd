package hud

import (
	"image"
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func TestCouchCornersAndCardsFitTheWindowWithoutOverlap(t *testing.T) {
	for _, window := range []image.Rectangle{image.Rect(0, 0, 640, 360), image.Rect(0, 0, 512, 288), image.Rect(0, 0, 860, 360)} {
		for count := 2; count <= world.MaxLocalPlayers; count++ {
			taken := []image.Rectangle{teamBox(), minimapBox(window), bossBarBox(window)}
			for i := range count {
				corner := cornerBox(window, i, count)
				if hasRoomForTrayAndCards(window) {
					corner = corner.Union(cornerTrayBox(corner))
				}
				column := corner.Union(stackedCardLayout(window, corner, teamBox().Max.Y, slices.Repeat([]int{fullCardHeight}, data.MaxCards), []int{50, 50, 40}).status)
				for _, other := range taken {
					if column.Overlaps(other) || !column.In(window) {
						t.Errorf("in %v, player %d of %d has %v, beside %v", window, i+1, count, column, other)
					}
				}
				taken = append(taken, column)
			}
		}
	}
}

func TestTheCardsOfThreeOrFourPlayersLeaveTheHeroesAndEachOtherClear(t *testing.T) {
	for _, window := range []image.Rectangle{image.Rect(0, 0, 640, 360), image.Rect(0, 0, 860, 360), image.Rect(0, 0, 640, 480)} {
		for count := 3; count <= world.MaxLocalPlayers; count++ {
			taken := []image.Rectangle{horizontallyCenteredBox(window, bossBarBox(window).Dx(), 0, window.Max.Y)}
			if count == 3 {
				taken = append(taken, teamBox())
			}
			for i := range count {
				taken = append(taken, cornerTrayBox(cornerBox(window, i, count)))
			}
			for i := range count {
				l := sideCardLayout(window, sideColumnBox(window, i, count, sideColumnWidth), slices.Repeat([]int{fullCardHeight}, data.MaxCards), []int{90, 90, 90})
				column := l.status.Union(l.cards[len(l.cards)-1])
				if slices.ContainsFunc(taken, column.Overlaps) || !column.In(window) || l.showsOwner != (i > 0 && i < count-1) {
					t.Errorf("in %v, player %d of %d has %+v, beside %v", window, i+1, count, l, taken)
				}
				taken = append(taken, column)
			}
		}
	}
}

func TestAimAssistOnlyTargetsFoesAhead(t *testing.T) {
	w := &world.World{Rules: data.BuiltIn()}
	for id := range 2 {
		w.Seats[id] = world.Seat{Presence: world.Present}
		w.Heroes[id].State = world.Alive
	}
	w.Seats[1].Team = 1
	shootingEast := world.Input{Buttons: world.Shooting | world.Moving, Move: world.DirectionOf(fixed.Vec{X: fixed.One})}
	for pos, assisted := range map[fixed.Vec]bool{
		{X: 200 * fixed.One, Y: 70 * fixed.One}:  true,
		{X: 200 * fixed.One, Y: 200 * fixed.One}: false,
		{X: 2 * aimAssistRange}:                  false,
	} {
		w.Heroes[1].Pos = pos
		if got := ApplyAimAssist(w, 0, shootingEast); (got != shootingEast) != assisted || assisted && got.Aim != world.DirectionOf(pos) {
			t.Errorf("with a target at %v the controls are %+v", pos, got)
		}
	}
}

// newCouchFixture has the first two seats on one machine.
func newCouchFixture(t *testing.T, players int) *fixture {
	t.Helper()
	f := newFixture(t, players)
	f.world.Seats[1].Machine = f.world.Seats[0].Machine
	f.corner = cornerBox(image.Rect(0, 0, 640, 360), 0, 2)
	return f
}

func TestACouchHasBarsOnlyIfItHasOtherTeammates(t *testing.T) {
	for players, want := range map[int]int32{2: 0, 3: 3} {
		if bars := seatsWithBars(newCouchFixture(t, players).context()).Count(); bars != want {
			t.Errorf("a party of %d has %d bars, want %d", players, bars, want)
		}
	}
}
