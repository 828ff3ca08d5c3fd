package hud

import (
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/menu/menutest"
)

func TestEachOfEightBarsKeepsItsNameAndSaysHowItsHeroIs(t *testing.T) {
	f := newDrawnFixture(t, menutest.NewScaledContext(t).Canvas, "survival", data.MaxSeats)
	heroes := &f.world.Heroes
	heroes[1].HP = 37 * fixed.One
	heroes[2].State, heroes[2].DownedTimer = world.Downed, 9*fixed.Second
	heroes[3].State = world.Dead
	f.world.Seats[4].Name, _ = world.NewName(strings.Repeat("W", world.MaxNameLength))
	draw := func() { new(teamBars).draw(f.context(), newDrawSpace(f.context(), nil)) }
	text := menutest.DrawnText(f.Canvas, draw)
	_, downed := healthBarState(f.world, &heroes[2])
	_, dead := healthBarState(f.world, &heroes[3])
	for _, want := range [][]string{{"37", "Ann1"}, {downed, "Ann2"}, {dead, "Ann3"}} {
		if i := slices.Index(text, want[0]); i < 0 || text[i+1] != want[1] {
			t.Errorf("%q is not in %q", want, text)
		}
	}
	menutest.CheckText(t, f.Canvas, draw, "Ann", "WWW")
}

func TestTeammatesInOneDirectionShareAPointerOnlyInALargeParty(t *testing.T) {
	for players, want := range map[int][]world.SeatSet{
		4: {0b10, 0b100, 0b1000},
		8: {0b0011_0110, 0b1000, 0b0100_0000, 0b1000_0000},
	} {
		f := newDrawnFixture(t, menutest.NewScaledContext(t).Canvas, "survival", players)
		for id := 1; id < players; id++ {
			f.world.Heroes[id].Pos = fixed.Vec{X: 3000 * fixed.One, Y: fixed.FromInt(40 * int32(id))}
		}
		f.world.Heroes[3].State = world.Downed
		f.world.Heroes[7].Pos.X *= -1
		if got := groupTeammates(f.context(), f.world.SeatsOnMap()&^1); !slices.Equal(got, want) {
			t.Errorf("a party of %d has the groups %08b, want %08b", players, got, want)
		}
	}
}

func TestAPlayerWhoIsChoosingAClassDoesNotLookDisconnected(t *testing.T) {
	f := newDrawnFixture(t, menutest.NewScaledContext(t).Canvas, "survival", data.MaxSeats)
	hero := &f.world.Heroes[1]
	hero.State, f.world.Seats[1].Choosing = world.NoHero, true
	if full, slim := statusGlyph(f.world, hero), teamLineGlyph(f.world, hero); full != "glyph/clock" || slim != "" {
		t.Errorf("the icons are %q, and %q on a slim bar", full, slim)
	}
}
