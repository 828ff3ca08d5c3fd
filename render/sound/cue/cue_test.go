package cue

import (
	"maps"
	"slices"
	"testing"

	"io/fs"
	"strings"
	"testing/fstest"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/sound"
)

func newWorld() *world.World {
	w := world.New(data.BuiltIn(), world.DefaultSettings(data.BuiltIn(), 0))
	w.Run.Outcome = world.InProgress
	return w
}

func TestEveryCueExists(t *testing.T) {
	w := newWorld()
	names := []Name{Move, Accept, Back, Error, Pick, shatter, blocked, curse, chillMissed, countdown, recharge}
	names = append(names, hitConfirmed, shieldConfirmed, friendlyFire, shieldBroke, blast, heroKilled, killConfirmed, teamKill, defeat, draw)
	names = append(names, RareCard, EpicCard, RelicOffer, ChestReveal, CoinTick, Jackpot)
	names = append(names, criticalHit, sharedReaction, relicTaken, dashReady, chestArrival)
	names = slices.AppendSeq(names, maps.Values(pickupCues))
	names = slices.AppendSeq(names, maps.Values(outcomeCues))
	names = slices.AppendSeq(names, maps.Values(pingCues))
	for _, entry := range eventSounds {
		names = append(names, entry.cue)
	}
	for i := range w.Rules.AutoWeapons {
		names = append(names, ForAutoWeapon(&w.Rules.AutoWeapons[i]))
	}
	for i := range w.Rules.Attacks {
		names = append(names, eventCue(w, &world.Event{EventKey: world.EventKey{Kind: world.EnemyWindupStarted, Attack: data.AttackID(i)}}))
	}
	for _, name := range names {
		if name != "" && !sound.HasCue(string(name)) {
			t.Errorf("no sound is named %q", name)
		}
	}
}

type panGainRecorder struct{ pan, gain float64 }

func (h *panGainRecorder) Play(_ string, pan, gain float64) { *h = panGainRecorder{pan, gain} }

func TestPositionSetsPanAndGain(t *testing.T) {
	hear := func(kind world.EventKind, by world.SeatID, x int32) (h panGainRecorder) {
		e := world.Event{EventKey: world.EventKey{Kind: kind, Seat: by}, Pos: fixed.Vec{X: fixed.FromInt(x)}}
		Player{&h}.PlayEvent(newWorld(), Listener{}, &e)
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

func TestDeathThatEndsARunPlaysOnlyTheSting(t *testing.T) {
	w := newWorld()
	w.Run.Outcome = world.Wiped
	for kind, want := range map[world.EventKind]Name{world.HeroDowned: "", world.RunEnded: "sting/wiped"} {
		if got := eventCue(w, &world.Event{EventKey: world.EventKey{Kind: kind}}); got != want {
			t.Errorf("event %d sounds as %q, want %q", kind, got, want)
		}
	}
}

func TestEveryAttackThatStopsTheAttackerHasACue(t *testing.T) {
	for _, attack := range data.BuiltIn().Attacks {
		if got := attackCue(&attack); (got == "") != attack.KeepsMoving {
			t.Errorf("%s strikes with %q", attack.Key, got)
		}
	}
}

func TestRowsWithNoSoundOfTheirOwnGetADefault(t *testing.T) {
	rules := data.BuiltIn()
	for _, weapon := range rules.AutoWeapons {
		if own := "weapon/" + weapon.Look; sound.HasCue(own) && ForAutoWeapon(&weapon) != Name(own) {
			t.Errorf("%s plays %q instead of its own cue", weapon.Key, ForAutoWeapon(&weapon))
		}
		if weapon.Look = "new"; !sound.HasCue(string(ForAutoWeapon(&weapon))) {
			t.Errorf("a new row like %s is silent", weapon.Key)
		}
	}
	for _, attack := range rules.Attacks {
		if attack.Look = "new"; !sound.HasCue(string(windupCue(&attack))) {
			t.Errorf("a new row like %s winds up silently", attack.Key)
		}
	}
}

func TestUnknownCueOrScoreIsRefusedByKey(t *testing.T) {
	good, err := fs.ReadFile(assets.Files(), "looks/sounds.toml")
	if err != nil {
		t.Fatal(err)
	}
	for value, key := range map[string]string{`"arm/heal"`: "aimed_weapon.behaviour.heal", `"boss"`: "music.default.boss"} {
		text := strings.Replace(string(good), value, `"nothing"`, 1)
		_, err := loadLooks(fstest.MapFS{"looks/sounds.toml": {Data: []byte(text)}})
		if err == nil || !strings.Contains(err.Error(), "looks/sounds.toml: "+key) {
			t.Errorf("a bad %s gives %v", key, err)
		}
	}
}
