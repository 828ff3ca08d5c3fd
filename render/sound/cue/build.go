package cue

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// Cues of the listener's own build.
const (
	criticalHit    Name = "hit/critical"
	sharedReaction Name = "reaction/shared"
	relicTaken     Name = "card/relic-taken"
	dashReady      Name = "dash/ready"
	chestArrival   Name = "chest/arrival"
)

// ownBuildCue is the cue for something special that the listener's hero took part in, or "" if there is none.
func ownBuildCue(w *world.World, seat world.SeatID, e *world.Event) Name {
	switch own := e.Seat == seat; {
	case e.Kind == world.EnemyHit && e.IsCritical && own:
		return criticalHit
	case e.Kind == world.Reacted && e.Other != e.Seat && (own || e.Other == seat):
		return sharedReaction
	case e.Kind == world.BondFormed && (own || e.Other == seat):
		return eventSounds[e.Kind].cue
	case e.Kind == world.PerkTaken && own && w.Rules.Perks[e.Perk].Kind == data.Relic:
		return relicTaken
	}
	return ""
}

// teammateHealCue is rare and faint where lanterns and relics heal all the time.
func teammateHealCue(w *world.World) Name {
	if w.Mode().HasAimedWeapons() {
		return eventSounds[world.TeammateHealed].cue
	}
	return eventSounds[world.HeroHealed].cue
}

// buildWatcher plays a dash becoming ready, a boss's chest arriving, and an evolution that happened while the world stood still.
type buildWatcher struct {
	isRecharging, awaitsChest, awaitsEvolution bool
	evolutions                                 int32
}

func (b *buildWatcher) update(p Player, w *world.World, h *world.Hero) {
	const chestFall = 3 * fixed.Second / 10 // the cue's thud comes this long after its start
	if !w.InRun() {
		*b = buildWatcher{}
		return
	}
	now := buildWatcher{
		isRecharging: w.HasHeroDash() && h.Cooldowns[data.DashSlot] > 0,
		awaitsChest:  world.Find(w.Pickups, func(p *world.Pickup) bool { return p.Delay > chestFall && p.VisibleTo.Has(h.Seat) }) != nil,
		evolutions:   world.Count(h.Weapons(), func(weapon *world.WeaponState) bool { return weapon.Evolved }),
	}
	now.awaitsEvolution = w.IsPaused() && (b.awaitsEvolution || now.evolutions > b.evolutions)
	if b.isRecharging && !now.isRecharging && h.Alive() {
		p.Play(dashReady)
	}
	if b.awaitsChest && !now.awaitsChest {
		p.Play(chestArrival)
	}
	if b.awaitsEvolution && !now.awaitsEvolution {
		p.Play(eventSounds[world.WeaponEvolved].cue)
	}
	*b = now
}
