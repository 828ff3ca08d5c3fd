package cue

import (
	"cmp"

	"altair/data/fixed"
	"altair/game/world"
)

// A sound is at full gain within near of the listener, and gone at far.
const (
	fullGainDistance = 250 * fixed.One
	silentDistance   = 1100 * fixed.One
	maxPan           = 0.8
	teammateGain     = 0.45 // a teammate's weapons must not drown one's own
)

// audience is who hears an event.
type audience uint8

const (
	nearby          audience = iota
	nearbyOwnLouder          // nearby, and fainter if it is a friend's doing
	ownOnly
	everyone         // at full gain, from its side
	everyoneCentered // at full gain, from nowhere
)

// eventSounds gives each kind of event its reach, and its cue unless that depends on the subject.
var eventSounds = map[world.EventKind]struct {
	cue   Name
	reach audience
}{
	world.AutoWeaponFired:      {"", nearbyOwnLouder},
	world.EnemyHit:             {"hit", nearbyOwnLouder},
	world.EnemyKilled:          {"kill", nearbyOwnLouder},
	world.EnemyWindupStarted:   {"", nearby},
	world.EnemyAttacked:        {"", nearby},
	world.EnemyRevived:         {"rise", nearby},
	world.HeroHurt:             {"hurt", ownOnly},
	world.HeroHealed:           {"healed", ownOnly},
	world.PickupCollected:      {"", ownOnly},
	world.Pinged:               {"", everyone},
	world.Chatted:              {"chat", everyoneCentered},
	world.RunStarted:           {"sting/start", everyoneCentered},
	world.RunEnded:             {"", everyoneCentered},
	world.ClearEarned:          {"sting/dawn", everyoneCentered},
	world.PlayerJoined:         {"player/joined", everyoneCentered},
	world.PlayerLeft:           {"player/left", everyoneCentered},
	world.HeroArrived:          {"arrived", nearby},
	world.LeveledUp:            {"level-up", ownOnly},
	world.AbilityGained:        {"learned", ownOnly},
	world.WeaponEvolved:        {"evolved", nearbyOwnLouder},
	world.MinionsRaised:        {"host-raised", nearbyOwnLouder},
	world.HeroDowned:           {"downed", everyone},
	world.HeroRevived:          {"revived", everyone},
	world.HeroDied:             {"died", everyone},
	world.CoinTaken:            {"pickup/coin", ownOnly},
	world.ChestOpened:          {"pickup/chest", ownOnly},
	world.KillMilestoneReached: {"pickup/coin", everyoneCentered},
	world.ScheduledWaveSpawned: {"wave", everyoneCentered},
	world.BossWarned:           {"boss/warning", everyoneCentered},
	world.BossArrived:          {"boss/phase", everyone},
	world.BossPhaseChanged:     {"boss/phase", everyone},
	world.PhylacteryBroken:     {"boss/ward", everyone},
	world.ShieldBroken:         {"boss/shield", nearby},
	world.BossAdapted:          {"boss/adapt", everyone},
	world.BossStaggered:        {"boss/stagger", everyone},
	world.BossKilled:           {"boss/death", everyone},
	world.AimedWeaponUsed:      {"", nearbyOwnLouder},
	world.ProjectileEnded:      {"bolt/end", nearbyOwnLouder},
	world.HeroHitByPlayer:      {"hit", nearby},
	world.TeammateHealed:       {"aided", nearbyOwnLouder},
	world.AimedWeaponTaken:     {"arm/taken", nearbyOwnLouder},
	world.OrbTaken:             {"pickup/orb", nearbyOwnLouder},
	world.CrystalHurt:          {"crystal/alarm", everyone},
	world.Respawned:            {"respawned", ownOnly},
	world.WarmUpEnded:          {"sting/fight", everyoneCentered},
	world.WaveStarted:          {"sting/wave", everyoneCentered},
	world.WaveCleared:          {"sting/wave-cleared", everyoneCentered},
}

// Listener is who hears, and from where.
type Listener struct {
	Seat world.SeatID
	Pos  fixed.Vec
}

// PlayEvent plays an event as a listener hears it.
func (p Player) PlayEvent(w *world.World, listener Listener, e *world.Event) {
	offset, own := e.Pos.Sub(listener.Pos), e.Seat == listener.Seat
	pan := maxPan * min(max(offset.X.Div(w.Rules.Camera.Width/2).Float(), -1), 1)
	gain := min((silentDistance - offset.ApproxLen()).Div(silentDistance-fullGainDistance).Float(), 1)
	foe := w.Mode().HasOpponents() && w.AreOpponents(listener.Seat, e.Seat)
	name := firstPersonCue(w, listener.Seat, e)
	switch scope := audienceFor(w, e); {
	case scope == everyoneCentered:
		pan, gain = 0, 1
	case name != "":
		gain = 1
	case foe && e.Kind == world.Pinged:
		return
	case scope == everyone:
		gain = 1
	case scope == ownOnly && !own:
		return
	case scope == nearbyOwnLouder && !own && !foe:
		gain *= teammateGain
	}
	p.playPanned(cmp.Or(name, eventCue(w, e)), pan, gain)
}

// audienceFor differs from the table for an explosion, and for a death among foes, which is too common
// for everyone to hear.
func audienceFor(w *world.World, e *world.Event) audience {
	explosion, commonDeath := e.Kind == world.ProjectileEnded && e.Reach > 0, e.Kind == world.HeroDied && w.Mode().HasOpponents()
	if explosion || commonDeath {
		return nearby
	}
	return eventSounds[e.Kind].reach
}
