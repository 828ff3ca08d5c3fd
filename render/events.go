package render

import (
	"altair/data"
	"altair/game/world"
	"altair/render/internal/aimedweapon"
	"altair/render/internal/allegiance"
	"altair/render/internal/bossfx"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// eventEffect is the effect that a kind of event starts.
type eventEffect struct {
	animation fx.Animation
	color     paint.Color // the seat's, if left out
	radius    float64     // given for what concerns everyone, and so is never a teammate's faint effect
}

var eventEffects = map[world.EventKind]eventEffect{
	world.EnemyKilled:      {animation: fx.EnemyDeath},
	world.HeroHurt:         {animation: fx.HeroHurt, color: paint.Red},
	world.HeroHealed:       {animation: fx.Heal, color: paint.Green},
	world.PickupCollected:  {animation: fx.Pickup, color: paint.Frost},
	world.CoinTaken:        {animation: fx.Pickup, color: paint.Gold},
	world.LeveledUp:        {animation: fx.LevelUp, color: paint.Gold},
	world.ChestOpened:      {animation: fx.ChestOpen, color: paint.Gold},
	world.HeroArrived:      {animation: fx.Revive},
	world.HeroRevived:      {animation: fx.Revive, color: paint.Gold, radius: 170},
	world.HeroDowned:       {animation: fx.HeroDowned, color: paint.Red},
	world.HeroDied:         {animation: fx.HeroDeath, color: paint.Frost},
	world.EnemyRevived:     {animation: fx.Resurrect, color: paint.Green, radius: 70},
	world.PhylacteryBroken: {animation: fx.GuardBreak, color: paint.Green, radius: 150},
	world.ShieldBroken:     {animation: fx.GuardBreak, color: paint.Red, radius: 190},
	world.BossStaggered:    {animation: fx.GuardBreak, color: paint.Gold, radius: 320},
	world.BossAdapted:      {animation: fx.BossAdapt, color: paint.Bone, radius: 260},
	world.EnemyBlinked:     {animation: fx.Blink, color: paint.Green, radius: 1},
	world.HeroHitByPlayer:  {animation: fx.HeroHit, color: paint.Red},
	world.TeammateHealed:   {animation: fx.FriendHeal, color: paint.Green},
	world.HeroKilled:       {animation: fx.KillMarker},
	world.Respawned:        {animation: fx.Respawn},
	world.OrbTaken:         {animation: fx.OrbBurst, color: paint.Frost},
	world.CrystalHurt:      {animation: fx.CrystalHit, color: paint.Frost, radius: 70},
	world.WarmUpEnded:      {animation: fx.RoundSignal, color: paint.Bone, radius: 700},
	world.WaveCleared:      {animation: fx.RoundSignal, color: paint.Gold, radius: 500},
}

// pickupEffects are the pickups that are more of an event than a gem is.
var pickupEffects = map[world.PickupKind]eventEffect{
	world.Magnet: {animation: fx.Magnet, color: paint.Red, radius: 300},
	world.Vacuum: {animation: fx.Magnet, color: paint.Frost, radius: 700},
	world.Rosary: {animation: fx.Rosary, color: paint.Gold, radius: 800},
}

// startEventEffect starts whatever an event gives cause to show.
func (s *Scene) startEventEffect(event *world.Event) {
	dc, state := s.context, &s.state
	e := newEventEffect(dc, event)
	switch event.Kind {
	case world.AutoWeaponFired, world.AutoWeaponLanded, world.AbilityGained, world.WeaponEvolved:
		state.autoWeapons.ConfigureEffect(dc, &e, event)
	case world.EnemyHit:
		if aimedweapon.CausedHit(dc.World, event) {
			state.aimedWeapons.ConfigureEffect(dc, &e, event)
		} else {
			state.autoWeapons.ConfigureEffect(dc, &e, event)
		}
		state.entities.FlashEnemy(dc, event)
		state.numbers.AddEnemyHit(dc, event)
	case world.EnemyKilled, world.EnemyRevived:
		if dc.World.Rules.Enemies[event.Enemy].IsBoss() {
			return // its downfall is playing
		}
		e.Sprite = state.entities.EnemySprite(event.Enemy)
		if event.Kind == world.EnemyKilled && dc.World.Mode().Swarm.Contains(event.Enemy) {
			e.Animation = fx.SwarmDeath
		}
	case world.EnemyBlinked:
		way := e.Pos.Sub(paint.FromFixed(event.From))
		e.Sprite, e.Heading, e.Reach = state.entities.EnemySprite(event.Enemy), way.Angle(), way.Len()
	case world.BossArrived, world.BossPhaseChanged, world.BossKilled:
		e = bossfx.StyleFor(dc.World.Rules.Enemies[event.Enemy].Look).EffectFor(event, state.entities.EnemySprite(event.Enemy))
	case world.EnemyAttacked:
		if attack := &dc.World.Rules.Attacks[event.Attack]; attack.Behaviour == data.Summon {
			e.Animation, e.Color, e.Reach, e.Opacity = fx.Summon, paint.Green, attack.Radius.Float(), 1
		}
	case world.HeroHurt:
		if e.Pos = dc.HeroDrawPos(event.Seat); event.Amount > 0 {
			state.entities.FlashHero(event.Seat)
		} else if dc.World.Run.Modifiers.Shields > 0 {
			configureShieldHit(dc, &e)
		} else {
			e.Color, e.Shake = paint.Frost, 0 // a shield took it
		}
	case world.HeroDied:
		e.Sprite = state.entities.HeroSprite(dc.World.Heroes[event.Seat].Class)
		configureHeroDeath(dc, &e)
	default:
		s.configureMatchEffect(&e, event)
	}
	state.effects.Start(dc, e)
}

func newEventEffect(dc *layer.Context, event *world.Event) fx.Effect {
	c := eventEffects[event.Kind]
	if pickupEffect, special := pickupEffects[event.Pickup]; special && event.Kind == world.PickupCollected {
		c = pickupEffect
	}
	e := fx.Effect{
		Animation: c.animation, Color: c.color, Seat: event.Seat, Opacity: dc.SeatOpacity(event.Seat), NoShakeOrFlash: !allegiance.IsWatched(dc, event.Seat),
		Pos: paint.FromFixed(event.Pos), Heading: event.Heading.Radians(), Reach: event.Reach.Float(),
	}
	if c.color == paint.Transparent {
		e.Color = allegiance.SeatColor(dc, event.Seat)
	}
	if c.radius > 0 {
		e.Reach, e.Opacity, e.NoShakeOrFlash = c.radius, 1, false
	}
	return e
}
