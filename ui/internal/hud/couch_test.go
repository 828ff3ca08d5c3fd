package hud

import (
	"image"
	"maps"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func TestACouchsCornersAndCardsKeepApartAndInTheWindow(t *testing.T) {
	for _, window := range []image.Rectangle{image.Rect(0, 0, 640, 360), image.Rect(0, 0, 512, 288), image.Rect(0, 0, 860, 360)} {
		for count := 2; count <= world.MaxCouch; count++ {
			taken := []image.Rectangle{teamBox(), minimapBox(window), bossBox(window)}
			for i := range count {
				corner := cornerBox(window, i, count)
				column := corner.Union(stackOver(corner, 4).status)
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

func TestAimIsAssistedOnlyTowardAFoeThatLiesThatWay(t *testing.T) {
	w := &world.World{Rules: data.BuiltIn()}
	for id := range 2 {
		w.Seats[id] = world.Seat{Presence: world.Present}
		w.Heroes[id].State = world.Alive
	}
	w.Seats[1].Team = 1
	shootingEast := world.Input{Buttons: world.Shooting | world.Moving, Move: world.Toward(fixed.Vec{X: fixed.One})}
	for place, assisted := range map[fixed.Vec]bool{
		{X: 200 * fixed.One, Y: 70 * fixed.One}:  true,
		{X: 200 * fixed.One, Y: 200 * fixed.One}: false,
		{X: 2 * assistReach}:                     false,
	} {
		w.Heroes[1].Pos = place
		if got := Assist(w, 0, shootingEast); (got != shootingEast) != assisted || assisted && got.Aim != world.Toward(place) {
			t.Errorf("with a foe at %v the controls are %+v", place, got)
		}
	}
}

// newCouchTable has the first two seats on one machine.
func newCouchTable(t *testing.T, players int) *table {
	t.Helper()
	tb := newTable(t, players)
	tb.world.Seats[1].Machine = tb.world.Seats[0].Machine
	tb.corner = cornerBox(image.Rect(0, 0, 640, 360), 0, 2)
	return tb
}

func TestACouchHasBarsOnlyIfItHasOtherTeammates(t *testing.T) {
	for players, want := range map[int]int{2: 0, 3: 3} {
		if bars := maps.Collect(newCouchTable(t, players).teamBars()); len(bars) != want {
			t.Errorf("a party of %d has %d bars, want %d", players, len(bars), want)
		}
	}
}
