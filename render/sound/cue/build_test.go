package cue

import (
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// cueLog is a speaker that lists what it plays.
type cueLog []Name

func (l *cueLog) Play(cue string, _, _ float64) { *l = append(*l, Name(cue)) }

func TestOnlyThoseInvolvedHearCriticalHitsAndSharedReactions(t *testing.T) {
	for _, c := range []struct {
		event world.Event
		want  cueLog
	}{
		{world.Event{EventKey: world.EventKey{Kind: world.EnemyHit}, IsCritical: true}, cueLog{criticalHit}},
		{world.Event{EventKey: world.EventKey{Kind: world.EnemyHit, Seat: 1}, IsCritical: true}, cueLog{"hit"}},
		{world.Event{EventKey: world.EventKey{Kind: world.Reacted, Seat: 1}}, cueLog{sharedReaction}},
		{world.Event{EventKey: world.EventKey{Kind: world.Reacted, Seat: 1, Other: 2}}, nil},
		{world.Event{EventKey: world.EventKey{Kind: world.Reacted}}, nil},
		{world.Event{EventKey: world.EventKey{Kind: world.EnemyHitByStatus}}, nil},
		{world.Event{EventKey: world.EventKey{Kind: world.TeammateHealed, Other: 1}}, cueLog{"healed"}},
	} {
		var heard cueLog
		if (Player{&heard}).PlayEvent(newWorld(), Listener{}, &c.event); !slices.Equal(heard, c.want) {
			t.Errorf("%+v plays %q, want %q", c.event.EventKey, heard, c.want)
		}
	}
}

func TestEveryReactionHasACueOfItsOwn(t *testing.T) {
	rules := data.BuiltIn()
	for _, reaction := range rules.Reactions {
		if row := &rules.AutoWeapons[reaction.Do.Cast.ID]; ForAutoWeapon(row) != Name("ability/"+row.Look) {
			t.Errorf("%s plays %q", reaction.Key, ForAutoWeapon(row))
		}
	}
}

func TestTheDashTheChestAndAPausedEvolutionEachSoundOnce(t *testing.T) {
	w := newWorld()
	h := &w.Heroes[0]
	h.State = world.Alive
	var heard cueLog
	var watcher StateWatcher
	for i, step := range []struct {
		change func()
		want   cueLog
	}{
		{func() { h.Cooldowns[data.DashSlot] = 1 }, nil},
		{func() { h.Cooldowns[data.DashSlot] = 0 }, cueLog{dashReady}},
		{func() { w.AddPickup(world.Pickup{Kind: data.Chest, VisibleTo: 1, Delay: fixed.Second}) }, nil},
		{func() { w.Pickups[0].Delay = 1 }, cueLog{chestArrival}},
		{func() {
			w.WaitingFor, h.AutoWeapons[0] = 1, world.WeaponState{Level: 1, Evolved: true}
			Player{&heard}.PlayEvent(w, Listener{}, &world.Event{EventKey: world.EventKey{Kind: world.WeaponEvolved}})
		}, nil},
		{func() { w.WaitingFor = 0 }, cueLog{"evolved"}},
	} {
		heard = nil
		step.change()
		watcher.Update(Player{&heard}, w, 0)
		if watcher.Update(Player{&heard}, w, 0); !slices.Equal(heard, step.want) {
			t.Errorf("step %d plays %q, want %q", i, heard, step.want)
		}
	}
}
