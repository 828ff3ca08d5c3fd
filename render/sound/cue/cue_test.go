package cue

import (
	"maps"
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/sound"
)

func newWorld() *world.World {
	w := world.New(data.BuiltIn(), world.DefaultSettings(data.BuiltIn(), 0))
	w.Run.Outcome = world.Underway
	return w
}

func TestEveryCueExists(t *testing.T) {
	w := newWorld()
	names := []Name{Move, Accept, Back, Error, Pick, shatter, blocked, curse, countdown, recharge}
	names = append(names, hitConfirmed, shieldConfirmed, friendStruck, shieldBroke, blast, slain, killed, betrayed, defeat, draw)
	names = slices.AppendSeq(names, maps.Values(pickups))
	names = slices.AppendSeq(names, maps.Values(endings))
	names = slices.AppendSeq(names, maps.Values(pings))
	names = slices.AppendSeq(names, maps.Values(blows))
	for _, entry := range sounds {
		names = append(names, entry.cue)
	}
	for i := range w.Rules.Powers {
		names = append(names, OfPower(&w.Rules.Powers[i]))
	}
	for i := range w.Rules.Attacks {
		names = append(names, nameOf(w, &world.Event{EventKey: world.EventKey{Kind: world.EnemyWoundUp, Attack: data.AttackID(i)}}))
	}
	for _, name := range names {
		if name != "" && !sound.Has(string(name)) {
			t.Errorf("no sound is named %q", name)
		}
	}
}

type heard struct{ pan, gain float64 }

func (h *heard) Play(_ string, pan, gain float64) { *h = heard{pan, gain} }

func TestWhereASoundIsDecidesHowItIsHeard(t *testing.T) {
	hear := func(kind world.EventKind, by world.SeatID, x int32) (h heard) {
		e := world.Event{EventKey: world.EventKey{Kind: kind, Seat: by}, Pos: fixed.Vec{X: fixed.Whole(x)}}
		Player{&h}.Event(newWorld(), Listener{}, &e)
		return h
	}
	if left := hear(world.EnemyHit, 0, -600); left.pan >= 0 || left.gain <= 0 || left.gain >= 1 {
		t.Errorf("a hit at the left edge is heard as %+v", left)
	}
	if hear(world.EnemyHit, 0, 3000).gain != 0 {
		t.Error("a hit far out of view is heard")
	}
	if hear(world.EnemyHit, 1, 0).gain >= hear(world.EnemyHit, 0, 0).gain {
		t.Error("a teammate's hit is as loud as one's own")
	}
	if hear(world.LeveledUp, 1, 0).gain != 0 {
		t.Error("a teammate's level-up is heard")
	}
	if down := hear(world.HeroDowned, 1, 3000); down.gain != 1 || down.pan <= 0 {
		t.Errorf("a friend who goes down far to the right is heard as %+v", down)
	}
}

func TestTheFallThatEndsARunIsLeftToTheSting(t *testing.T) {
	w := newWorld()
	w.Run.Outcome = world.Wiped
	for kind, want := range map[world.EventKind]Name{world.HeroDowned: "", world.RunEnded: "sting/wiped"} {
		if got := nameOf(w, &world.Event{EventKey: world.EventKey{Kind: kind}}); got != want {
			t.Errorf("event %d sounds as %q, want %q", kind, got, want)
		}
	}
}

func TestEveryAttackThatStopsItsMakerHasABlow(t *testing.T) {
	for _, attack := range data.BuiltIn().Attacks {
		if got := ofBlow(&attack); (got == "") != attack.Free {
			t.Errorf("%s strikes with %q", attack.Key, got)
		}
	}
}
