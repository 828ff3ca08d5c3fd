package aiming

import (
	"testing"

	"altair/data/fixed"
	"altair/data/tilemap"
	"altair/game/view"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/hud/internal/hudtest"
)

func TestTapIsHeldUntilTheWorldTickAdvances(t *testing.T) {
	var trigger Trigger
	trigger.Update(action.SetOf(action.Dash), action.SetOf(action.Dash), 100)
	for range 10 {
		if got := trigger.Update(0, 0, 100); got != world.Dashing {
			t.Fatalf("before the next tick, the buttons are %b", got)
		}
	}
	if got := trigger.Update(0, 0, 100+minTapDuration); got != 0 {
		t.Errorf("later, the buttons are %b", got)
	}
}

func TestOnlyAClickThatBeganInTheFightKeepsShooting(t *testing.T) {
	var trigger Trigger
	click := action.SetOf(action.Click)
	if got := trigger.Update(0, click, 1); got != 0 {
		t.Errorf("a click held from a menu gives %b", got)
	}
	trigger.Update(click, click, 2)
	if got := trigger.Update(0, click, 200); got != world.Shooting {
		t.Errorf("a held click gives %b", got)
	}
}

func TestCountdownNeverShowsZeroDuringCooldown(t *testing.T) {
	for remaining, want := range map[fixed.Ticks]string{1: "0.1", fixed.Second / 2: "0.5", fixed.Second - 1: "1", fixed.Second + 1: "2"} {
		if got := formatCountdown(remaining); got != want {
			t.Errorf("%d ticks read %q, want %q", remaining, got, want)
		}
	}
}

func TestReticleTellsFriendFromFoeAndIgnoresHiddenTargets(t *testing.T) {
	w := hudtest.NewWorld(t, "team-slayer", 2)
	own, other := &w.Heroes[0], &w.Heroes[1]
	finds := func(want Target, when string) {
		t.Helper()
		if got := FindTarget(&view.View{World: w, Previous: w}, 0, other.Pos); got != want {
			t.Errorf("%s, the reticle finds %d, want %d", when, got, want)
		}
	}
	other.Pos = own.Pos.Add(fixed.Vec{X: tilemap.TileSize / 3})
	finds(Foe, "on the other team")
	w.Seats[1].Team = w.Seats[0].Team
	finds(Friend, "on the same team")
	other.Pos = w.TileMap().CellCenter(tilemap.Cell{X: -1})
	finds(NoTarget, "behind a wall")
}
