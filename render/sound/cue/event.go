// Package cue decides what the game sounds like: the cue for each event and menu action, how loud it is from where the player
// stands, and the music. Start with the table in event.go. The cues of rule rows and the music are in assets/looks/sounds.toml.
package cue

import (
	"cmp"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// Name names an effect in the sound bank.
type Name string

// Menu cues.
const (
	Move   Name = "menu/move"
	Accept Name = "menu/accept"
	Back   Name = "menu/back"
	Error  Name = "menu/error"
	Pick   Name = "card/pick"
)

// Cues of the cards and the chest, which the HUD plays in time with its animations.
const (
	RareCard    Name = "card/rare"
	EpicCard    Name = "card/epic"
	RelicOffer  Name = "card/relic-offer"
	ChestReveal Name = "chest/reveal" // an item appears; each in a row is higher
	CoinTick    Name = "chest/coin"
	Jackpot     Name = "chest/jackpot"
)

// Speaker is the part of a sound.Speaker that plays effects.
type Speaker interface {
	Play(cue string, pan, gain float64)
}

// Player plays cues. The zero Player is silent.
type Player struct{ Speaker Speaker }

// Play plays a sound that has no position in the world.
func (p Player) Play(name Name) { p.playPanned(name, 0, 1) }

func (p Player) playPanned(name Name, pan, gain float64) {
	if p.Speaker != nil && name != "" && gain > 0 {
		p.Speaker.Play(string(name), pan, gain)
	}
}

// A sound fades out between the two distances from the listener.
const (
	fullGainDistance = 250 * fixed.One
	silentDistance   = 1100 * fixed.One
	maxPan           = 0.8
	teammateGain     = 0.45 // a teammate's weapons must not drown out the player's own
)

// audience is who hears an event.
type audience uint8

const (
	nearby          audience = iota
	nearbyOwnLouder          // nearby, and quieter if a teammate caused it
	ownOnly
	everyone         // at full gain, panned
	everyoneCentered // at full gain, not panned
)

// eventSounds gives each kind of event its audience, and its cue unless that depends on the subject.
var eventSounds = map[world.EventKind]struct {
	cue      Name
	audience audience
}{
	world.AutoWeaponFired:      {"", nearbyOwnLouder},
	world.EnemyHit:             {"hit", nearbyOwnLouder},
	world.EnemyKilled:          {"kill", nearbyOwnLouder},
	world.EnemyWindupStarted:   {"", nearby},
	world.EnemyAttacked:        {"", nearby},
	world.EnemyRevived:         {"rise", nearby},
	world.EnemyEnraged:         {"enraged", nearby},
	world.BlizzardWarned:       {"blizzard/warning", everyoneCentered},
	world.BlizzardGusted:       {"blizzard/wind", everyoneCentered},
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
	world.EliteArrived:         {"elite/arrival", everyone},
	world.EliteKilled:          {"elite/death", nearby},
	world.AffixTriggered:       {"", nearby},
	world.FormationSpawned:     {"wave", everyoneCentered},
	world.BossWarned:           {"boss/warning", everyoneCentered},
	world.BossArrived:          {"boss/phase", everyone},
	world.BossPhaseChanged:     {"boss/phase", everyone},
	world.PhylacteryBroken:     {"boss/ward", everyone},
	world.ShieldBroken:         {"boss/shield", nearby},
	world.BossAdapted:          {"boss/adapt", everyone},
	world.BossStaggered:        {"boss/stagger", everyone},
	world.WeakPointBroken:      {"boss/shield", everyone},
	world.BossWounded:          {"boss/stagger", everyone},
	world.DawnBroke:            {"sting/dawn", everyoneCentered},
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
	world.HeroDashed:           {"dash/go", nearbyOwnLouder},
	world.HitGuarded:           {"hit/guarded", nearbyOwnLouder},
	world.TrapReleased:         {"trap/released", nearby},
	world.TrapLanded:           {"trap/landed", nearby},
	world.MissileParried:       {"parry", nearbyOwnLouder},
	world.Reacted:              {"", nearbyOwnLouder},
	world.WaterConducted:       {"water/arc", nearbyOwnLouder},
	world.EnemyLatched:         {"latched", ownOnly},
	world.TideWarned:           {"water/tide", everyoneCentered},
	world.BondFormed:           {"bond/formed", nearbyOwnLouder},
	world.PerkTaken:            {"", ownOnly},
	world.StageEventAppeared:   {"event/appeared", everyone},
	world.StageEventBegun:      {"event/begun", everyone},
	world.StageEventAdvanced:   {"event/advanced", everyone},
	world.StageEventSetBack:    {"event/set-back", nearby},
	world.StageEventWon:        {"event/won", everyoneCentered},
	world.StageEventLost:       {"event/lost", everyoneCentered},
	world.BoonTaken:            {"event/boon", nearbyOwnLouder},
	world.SurgeRose:            {"event/surge", nearby},
	world.WispGathered:         {"wisp/gather", ownOnly},
	world.WispGave:             {"wisp/give", ownOnly},
	world.WispMarked:           {"wisp/mark", nearbyOwnLouder},
	world.WispChilled:          {"wisp/chill", nearbyOwnLouder},
	world.HeroCaughtUp:         {"level-up", ownOnly},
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
	name := cmp.Or(ownBuildCue(w, listener.Seat, e), firstPersonCue(w, listener.Seat, e))
	switch scope := audienceFor(w, e); {
	case w.Run.Dawn.HasBegun() && e.Kind.IsBuildNews():
		return
	case scope == everyoneCentered:
		pan, gain = 0, 1
	case name != "":
		gain = 1
	case foe && e.Kind == world.Pinged:
		return
	case own && e.Kind == world.WeaponEvolved && w.IsPaused():
		return // StateWatcher plays it when the world goes on, as the scene does its effect
	case scope == everyone:
		gain = 1
	case scope == ownOnly && !own:
		return
	case scope == nearbyOwnLouder && !own && !foe:
		gain *= teammateGain
	}
	p.playPanned(cmp.Or(name, eventCue(w, e)), pan, gain)
}

// audienceFor overrides the table for explosions, and for deaths in a match between players, which are too common for everyone to
// hear.
func audienceFor(w *world.World, e *world.Event) audience {
	explosion, commonDeath := e.Kind == world.ProjectileEnded && e.Reach > 0, e.Kind == world.HeroDied && w.Mode().HasOpponents()
	if explosion || commonDeath {
		return nearby
	}
	return eventSounds[e.Kind].audience
}

// Cues that depend on an event's subject.
const (
	shatter     Name = "shatter"
	blocked     Name = "blocked"
	sunrise     Name = "sting/sunrise"
	curse       Name = "strike/curse"
	chillMissed Name = "wisp/miss"
)

var (
	pickupCues = map[data.PickupKind]Name{
		data.Gem: "pickup/gem", data.Food: "pickup/food",
		data.Magnet: "pickup/magnet", data.Vacuum: "pickup/vacuum", data.Rosary: "pickup/rosary",
	}
	outcomeCues = map[world.Outcome]Name{world.Wiped: "sting/wiped", world.Cleared: "sting/cleared", world.Victory: "sting/victory"}
	pingCues    = map[world.PingKind]Name{
		world.PingHere: "ping/here", world.PingFocus: "ping/focus", world.PingBoss: "ping/boss",
		world.PingHelp: "ping/help", world.PingGrab: "ping/grab", world.PingDanger: "ping/danger",
	}
)

// eventCue is empty for an event that makes no sound.
func eventCue(w *world.World, e *world.Event) Name {
	switch e.Kind {
	case world.AutoWeaponFired:
		return ForAutoWeapon(&w.Rules.AutoWeapons[e.AutoWeapon])
	case world.EnemyWindupStarted:
		return windupCue(&w.Rules.Attacks[e.Attack])
	case world.EnemyAttacked:
		return attackCue(&w.Rules.Attacks[e.Attack])
	case world.AffixTriggered:
		return affixCue(&w.Rules.Affixes[e.Affix])
	case world.AimedWeaponUsed:
		return aimedWeaponCue(&w.Rules.AimedWeapons[e.AimedWeapon])
	case world.ProjectileEnded:
		if e.Reach > 0 {
			return blast
		}
	case world.WispChilled:
		if e.Amount == 0 {
			return chillMissed
		}
	case world.TeammateHealed:
		return teammateHealCue(w)
	case world.PickupCollected:
		return pickupCues[e.Pickup]
	case world.Pinged:
		return pingCues[e.Ping]
	case world.DawnBroke:
		if w.Run.Dawn.Outcome == world.Victory {
			return sunrise
		}
	case world.RunEnded:
		return outcomeCues[w.Run.Outcome]
	case world.EnemyKilled:
		if w.Rules.Enemies[e.Enemy].Role == data.Prop {
			return shatter
		}
	case world.HeroHurt:
		if e.Amount == 0 {
			return blocked
		}
	case world.HeroDowned, world.HeroDied, world.ClearEarned:
		if !w.InRun() { // this event ended the run, so only the end-of-run jingle plays
			return ""
		}
		if e.Kind == world.HeroDied && w.Run.Respawn.When != data.RespawnOnRescue {
			return heroKilled
		}
	}
	return eventSounds[e.Kind].cue
}
