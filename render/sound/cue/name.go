package cue

import (
	"altair/data"
	"altair/game/world"
)

// The cues that go by an event's subject.
const (
	shatter Name = "shatter"
	blocked Name = "blocked"
	curse   Name = "strike/curse"
)

var (
	pickupCues = map[world.PickupKind]Name{
		world.Gem: "pickup/gem", world.Food: "pickup/food",
		world.Magnet: "pickup/magnet", world.Vacuum: "pickup/vacuum", world.Rosary: "pickup/rosary",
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
	case world.AimedWeaponUsed:
		return aimedWeaponCue(&w.Rules.AimedWeapons[e.AimedWeapon])
	case world.ProjectileEnded:
		if e.Reach > 0 {
			return blast
		}
	case world.PickupCollected:
		return pickupCues[e.Pickup]
	case world.Pinged:
		return pingCues[e.Ping]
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
		if !w.InRun() { // the run ended with this, and its sting says it all
			return ""
		}
		if e.Kind == world.HeroDied && w.Run.Respawn.When != data.RespawnOnRescue {
			return heroKilled
		}
	}
	return eventSounds[e.Kind].cue
}
