package render

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/data/typo"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/aimedweapon"
	"altair/render/internal/fx"
	"altair/render/internal/paint"
)

// The names of the effects in effects.toml. effectName picks among them.
var (
	effectsByEvent = map[world.EventKind]string{
		world.EnemyHit: "hit", world.EnemyKilled: "enemy-death", world.EnemyRevived: "enemy-revival", world.EnemyBlinked: "blink",
		world.HeroHurt: "hero-hurt", world.HeroHealed: "heal", world.HeroDowned: "hero-downed", world.HeroDied: "hero-death",
		world.HeroArrived: "hero-arrival", world.HeroRevived: "hero-revival", world.Respawned: "respawn",
		world.HeroHitByPlayer: "hero-hit", world.TeammateHealed: "teammate-heal", world.HeroKilled: "kill-marker",
		world.PickupCollected: "pickup", world.CoinTaken: "coin", world.ChestOpened: "chest", world.OrbTaken: "orb",
		world.LeveledUp: "level-up", world.AbilityGained: "ability-gained", world.WeaponEvolved: "evolution",
		world.BossArrived: "boss-entrance", world.BossPhaseChanged: "boss-phase", world.BossKilled: "boss-death",
		world.PhylacteryBroken: "phylactery-break", world.ShieldBroken: "boss-shield-break",
		world.BossStaggered: "boss-stagger", world.BossAdapted: "boss-adapt",
		world.WeakPointBroken: "weak-point-break", world.BossWounded: "boss-wound",
		world.AimedWeaponTaken: "weapon-taken", world.ProjectileEnded: "impact", world.CrystalHurt: "crystal-hit",
		world.WarmUpEnded: "match-start", world.WaveStarted: "gate-warning", world.WaveCleared: "wave-cleared",
		world.HeroDashed: "dash", world.MissileParried: "parry", world.Reacted: "reaction", world.BondFormed: "bond-formed",
		world.HitGuarded: "hit-guarded", world.TrapReleased: "trap-released", world.TrapLanded: "trap-landed",
		world.CardTaken: "common-card", world.PerkTaken: "perk-taken", world.EliteKilled: "elite-death",
		world.StageEventAppeared: "event-appeared", world.StageEventBegun: "event-begun", world.StageEventAdvanced: "event-advanced",
		world.StageEventSetBack: "event-set-back", world.StageEventWon: "event-won", world.StageEventLost: "event-lost", world.SurgeRose: "surge-rose",
		world.WaterConducted: "water-arc", world.BoonTaken: "boon-taken",
		world.WispGathered: "wisp-gather", world.WispMarked: "wisp-mark", world.WispChilled: "wisp-chill", world.EnemyChilled: "enemy-chilled",
	}
	effectsByPickup = map[data.PickupKind]string{data.Magnet: "magnet", data.Vacuum: "vacuum", data.Rosary: "rosary"}
	effectsByRarity = map[world.Rarity]string{world.Rare: "rare-card", world.Epic: "epic-card"}
	otherEffects    = []string{
		"shield-break", "shield-hit", "hero-block", "hero-shatter", "swarm-death", "summon", "enemy-heal", "explosion",
		"fence-rise", "crumble", "dawn-chest", "wisp-chill-miss",
		"critical-hit", "shared-reaction", "relic-taken", "jackpot", "teammate-mend", "dash-ready", "chest-arrival", "small-chest",
	}
)

// effectLooks is effects.toml.
type effectLooks map[string]*fx.Animation

// Resolve rejects an effect that no event starts, which is probably a typo.
func (l *effectLooks) Resolve(*atlas.Atlas) error {
	known := slices.Concat(otherEffects, slices.Collect(maps.Values(effectsByEvent)), slices.Collect(maps.Values(effectsByPickup)))
	known = slices.AppendSeq(known, maps.Values(effectsByRarity))
	for name := range *l {
		if !slices.Contains(known, name) {
			return fmt.Errorf("unknown effect %q%s", name, typo.Hint(name, known))
		}
	}
	return nil
}

// effectName is "" for an event that has no effect, or whose effect belongs to a weapon's look.
func effectName(w *world.World, e *world.Event) string {
	absorbed := e.Kind == world.HeroHurt && e.Amount <= 0
	hitsShield := absorbed && w.Run.Modifiers.Shields > 0 || e.Kind == world.HeroHitByPlayer && e.Reach > 0
	switch {
	case hitsShield && w.Heroes[e.Seat].Shield == 0:
		return "shield-break"
	case hitsShield:
		return "shield-hit"
	case absorbed:
		return "hero-block"
	case e.Kind == world.HeroDied && w.Run.Respawn.When != data.RespawnOnRescue:
		return "hero-shatter"
	case (e.Kind == world.EnemyKilled || e.Kind == world.EnemyRevived) && w.Rules.Enemies[e.Enemy].IsBoss():
		return "" // the BossKilled event starts the effect
	case e.Kind == world.EnemyKilled && w.IsSwarmKind(e.Enemy):
		return "swarm-death"
	case e.Kind == world.EnemyAttacked && w.Rules.Attacks[e.Attack].Behaviour == data.Summon:
		return "summon"
	case e.Kind == world.EnemyAttacked && w.Rules.Attacks[e.Attack].Behaviour == data.HealAllies:
		return "enemy-heal"
	case e.Kind == world.ProjectileEnded && e.Reach > 0:
		return "explosion"
	case e.Kind == world.WispChilled && e.Amount == 0:
		return "wisp-chill-miss"
	case e.Kind == world.PickupCollected:
		return cmp.Or(effectsByPickup[e.Pickup], effectsByEvent[e.Kind])
	}
	return cmp.Or(buildEffectName(w, e), effectsByEvent[e.Kind])
}

// buildEffectName is the effect of an event that a hero's build made special, or "".
func buildEffectName(w *world.World, e *world.Event) string {
	switch {
	case e.Kind == world.ChestOpened && w.Run.Dawn.HasBegun():
		return "dawn-chest"
	case e.Kind == world.EnemyHit && e.IsCritical:
		return "critical-hit"
	case e.Kind == world.Reacted && e.Other != e.Seat:
		return "shared-reaction"
	case e.Kind == world.CardTaken:
		return effectsByRarity[world.Rarity(e.Amount.Floor())]
	case e.Kind == world.PerkTaken && w.Rules.Perks[e.Perk].Kind == data.Relic:
		return "relic-taken"
	case e.Kind == world.ChestOpened && w.Heroes[e.Seat].Chest.IsJackpot:
		return "jackpot"
	case e.Kind == world.ChestOpened && w.Heroes[e.Seat].Chest.IsSmall:
		return "small-chest"
	case e.Kind == world.TeammateHealed && !w.Mode().HasAimedWeapons():
		return "teammate-mend" // lanterns and relics heal a little at a time, and often
	}
	return ""
}

// startEventEffect starts an event's effect, hit flash and damage number.
func (s *Scene) startEventEffect(event *world.Event) {
	dc, state := s.context, &s.state
	e := fx.Effect{NoShakeOrFlash: !dc.IsWatchedAlly(event.Seat), State: fx.State{
		Seat: event.Seat, Color: dc.SeatColor(event.Seat), Opacity: dc.SeatOpacity(event.Seat),
		Pos: paint.FromFixed(event.Pos), Heading: event.Heading.Radians(), Radius: event.Reach.Float(),
	}}
	if dc.World.Run.Dawn.HasBegun() && event.Kind.IsBuildNews() {
		return
	}
	e.SetAnimation(dc, s.looks.effects[effectName(dc.World, event)])
	state.entities.StartAttackPose(dc, event)
	switch event.Kind {
	case world.AutoWeaponFired, world.AutoWeaponLanded, world.AbilityGained, world.WeaponEvolved:
		e.HeroSprite = state.entities.HeroSprite(dc.World.Heroes[event.Seat].Class)
		state.autoWeapons.ConfigureEffect(dc, &e, event)
	case world.AimedWeaponUsed, world.AimedWeaponTaken, world.ProjectileEnded:
		state.aimedWeapons.ConfigureEffect(dc, &e, event)
	case world.EnemyHit:
		if aimedweapon.CausedHit(dc.World, event) {
			state.aimedWeapons.ConfigureEffect(dc, &e, event)
		} else {
			state.autoWeapons.ConfigureEffect(dc, &e, event)
		}
		state.entities.FlashEnemy(dc, event)
		state.numbers.AddEnemyHit(dc, event, dc.SeatColor(event.Seat))
	case world.EnemyHitByStatus:
		state.numbers.AddEnemyHit(dc, event, state.entities.StatusColor(event.Status))
	case world.Reacted:
		e.Sprite, e.SecondColor = state.reactionIcons[event.Reaction], dc.SeatColor(event.Other)
		e.Opacity = max(dc.WeaponOpacity(event.Seat), dc.WeaponOpacity(event.Other))
		if !dc.IsWatched(event.Seat) && !dc.IsWatched(event.Other) {
			e.Animation = nil // what the reaction casts is enough
		}
	case world.BondFormed:
		state.bonds.ConfigureEffect(dc, &e, event)
	case world.PerkTaken, world.PerkTriggered:
		state.entities.ConfigurePerkEffect(dc, &e, event)
	case world.EnemyKilled, world.EnemyRevived:
		e.Sprite = state.entities.EnemySprite(event.Enemy)
	case world.EliteKilled, world.AffixTriggered:
		state.entities.ConfigureEliteEffect(dc, &e, event)
	case world.WaterConducted, world.EnemyChilled:
		e.From = paint.FromFixed(event.From)
	case world.EnemyBlinked:
		jump := e.Pos.Sub(paint.FromFixed(event.From))
		e.Sprite, e.Heading, e.Radius = state.entities.EnemySprite(event.Enemy), jump.Angle(), jump.Len()
	case world.BossArrived, world.BossPhaseChanged, world.BossKilled:
		state.entities.ConfigureBossEffect(&e, event.Enemy)
	case world.BossWounded:
		e.From = paint.FromFixed(event.From)
		state.entities.ConfigureBossEffect(&e, event.Enemy)
	case world.EnemyAttacked:
		e.Radius, e.Opacity = dc.World.Rules.Attacks[event.Attack].Radius.Float(), 1
	case world.WarmUpEnded, world.WaveCleared:
		e.Seat, e.Pos = dc.Follow, dc.HeroDrawPos(dc.Follow)
	case world.StageEventAppeared, world.StageEventBegun, world.StageEventAdvanced, world.StageEventSetBack, world.StageEventWon:
		e.Color, e.Opacity, e.NoShakeOrFlash = s.looks.stageEvents.ColorOf(&dc.World.Rules.StageEvents[event.StageEvent]), 1, false
	case world.BoonTaken:
		rules := dc.World.Rules
		e.Color, e.Sprite = s.looks.stageEvents.ColorOf(&rules.StageEvents[event.StageEvent]), dc.Atlas.Sprite("icon/"+rules.Boons[event.Boon].Look)
	case world.StageEventLost, world.SurgeRose:
		e.Opacity = 1
	case world.WaveStarted:
		s.startAtEachGate(e)
		return
	default:
		s.configureHeroEffect(&e, event)
	}
	state.effects.Start(dc, e)
}

func (s *Scene) configureHeroEffect(e *fx.Effect, event *world.Event) {
	dc, state := s.context, &s.state
	switch event.Kind {
	case world.HeroHurt:
		e.Pos = dc.HeroDrawPos(event.Seat)
		if event.Amount > 0 {
			state.entities.FlashHero(event.Seat)
		}
	case world.HeroDied:
		e.Sprite = state.entities.HeroSprite(dc.World.Heroes[event.Seat].Class)
		if dc.World.Run.Respawn.When != data.RespawnOnRescue {
			e.Opacity = 1
		}
	case world.HeroHitByPlayer:
		e.Heading, e.Opacity = dc.HeroDrawPos(event.Other).Sub(e.Pos).Angle(), 1
		if event.Amount > event.Reach {
			state.entities.FlashHero(event.Seat)
		}
		state.numbers.AddHeroHit(dc, event)
	case world.TeammateHealed:
		if e.From = dc.HeroDrawPos(event.Other); event.Amount >= fixed.One { // a number would round less than that up
			state.numbers.AddHeroHit(dc, event)
		}
	case world.HeroDashed:
		e.From = e.Pos
	case world.HeroKilled:
		e.Opacity, e.NoShakeOrFlash = 1, false
		if !dc.IsWatchedAlly(event.Other) || event.Other == event.Seat {
			e.Animation = nil // only the killer sees the marker
		}
	case world.Respawned:
		e.Opacity = 1
	}
}

func (s *Scene) startAtEachGate(e fx.Effect) {
	if tileMap := s.context.World.TileMap(); tileMap != nil {
		for _, gate := range tileMap.Gates {
			e.Pos = paint.FromFixed(gate)
			s.state.effects.Start(s.context, e)
		}
	}
}
