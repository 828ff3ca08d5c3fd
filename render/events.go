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

// cue is the effect that a kind of event starts.
type cue struct {
	play  fx.Play
	color paint.Color // the seat's, if left out
	reach float64     // given for what concerns everyone, and so is never a teammate's faint effect
}

var cues = map[world.EventKind]cue{
	world.EnemyKilled:   {play: fx.Death},
	world.HeroHurt:      {play: fx.Hurt, color: paint.Blood},
	world.HeroHealed:    {play: fx.Heal, color: paint.Leaf},
	world.Collected:     {play: fx.Glitter, color: paint.Frost},
	world.CoinTaken:     {play: fx.Glitter, color: paint.Gold},
	world.LeveledUp:     {play: fx.LevelUp, color: paint.Gold},
	world.ChestOpened:   {play: fx.Treasure, color: paint.Gold},
	world.HeroArrived:   {play: fx.Rise},
	world.HeroRevived:   {play: fx.Rise, color: paint.Gold, reach: 170},
	world.HeroDowned:    {play: fx.Fall, color: paint.Blood},
	world.HeroDied:      {play: fx.Soul, color: paint.Frost},
	world.EnemyRose:     {play: fx.Resurrect, color: paint.Leaf, reach: 70},
	world.WardBroken:    {play: fx.Break, color: paint.Leaf, reach: 150},
	world.ShieldBroken:  {play: fx.Break, color: paint.Blood, reach: 190},
	world.BossStaggered: {play: fx.Break, color: paint.Gold, reach: 320},
	world.BossAdapted:   {play: fx.Adapt, color: paint.Bone, reach: 260},
	world.EnemyBlinked:  {play: fx.Blink, color: paint.Leaf, reach: 1},
	world.HeroStruck:    {play: fx.Wound, color: paint.Blood},
	world.FriendHealed:  {play: fx.Aid, color: paint.Leaf},
	world.HeroSlain:     {play: fx.Trophy},
	world.Respawned:     {play: fx.Return},
	world.OrbTaken:      {play: fx.OrbBurst, color: paint.Frost},
	world.CrystalHurt:   {play: fx.Chip, color: paint.Frost, reach: 70},
	world.PlayBegan:     {play: fx.Signal, color: paint.Bone, reach: 700},
	world.WaveCleared:   {play: fx.Signal, color: paint.Gold, reach: 500},
}

// finds are the pickups that are more of an event than a gem is.
var finds = map[world.PickupKind]cue{
	world.Magnet: {play: fx.Attract, color: paint.Blood, reach: 300},
	world.Vacuum: {play: fx.Attract, color: paint.Frost, reach: 700},
	world.Rosary: {play: fx.Banish, color: paint.Gold, reach: 800},
}

// react starts whatever an event gives cause to show.
func (s *Scene) react(event *world.Event) {
	st, sh := s.stage, &s.show
	e := effectOf(st, event)
	switch event.Kind {
	case world.PowerFired, world.PowerLanded, world.AbilityGained, world.Evolved:
		sh.spells.Dress(st, &e, event)
	case world.EnemyHit:
		if aimedweapon.Dealt(st.World, event) {
			sh.arms.Dress(st, &e, event)
		} else {
			sh.spells.Dress(st, &e, event)
		}
		sh.cast.FlashEnemy(st, event)
		sh.numbers.Add(st, event)
	case world.EnemyKilled, world.EnemyRose:
		if st.World.Rules.Enemies[event.Enemy].IsBoss() {
			return // its downfall is playing
		}
		e.Sprite = sh.cast.EnemySprite(event.Enemy)
		if event.Kind == world.EnemyKilled && st.World.Mode().Swarm.Holds(event.Enemy) {
			e.Play = fx.Crumble
		}
	case world.EnemyBlinked:
		way := e.Pos.Sub(paint.At(event.From))
		e.Sprite, e.Heading, e.Reach = sh.cast.EnemySprite(event.Enemy), way.Angle(), way.Len()
	case world.BossArrived, world.BossEnraged, world.BossSlain:
		e = bossfx.Of(st.World.Rules.Enemies[event.Enemy].Look).Effect(event, sh.cast.EnemySprite(event.Enemy))
	case world.EnemyStruck:
		if attack := &st.World.Rules.Attacks[event.Attack]; attack.Behaviour == data.Summon {
			e.Play, e.Color, e.Reach, e.Strength = fx.Summons, paint.Leaf, attack.Radius.Float(), 1
		}
	case world.HeroHurt:
		if e.Pos = st.Hero(event.Seat); event.Amount > 0 {
			sh.cast.FlashHero(event.Seat)
		} else if st.World.Run.Modifiers.Shields > 0 {
			shieldHit(st, &e)
		} else {
			e.Color, e.Shake = paint.Frost, 0 // a shield took it
		}
	case world.HeroDied:
		e.Sprite = sh.cast.HeroSprite(st.World.Heroes[event.Seat].Class)
		dressDeath(st, &e)
	default:
		s.reactToContest(&e, event)
	}
	sh.effects.Start(st, e)
}

func effectOf(st *layer.Stage, event *world.Event) fx.Effect {
	c := cues[event.Kind]
	if find, great := finds[event.Pickup]; great && event.Kind == world.Collected {
		c = find
	}
	e := fx.Effect{
		Play: c.play, Color: c.color, Seat: event.Seat, Strength: st.Strength(event.Seat), Aside: !allegiance.Watched(st, event.Seat),
		Pos: paint.At(event.Pos), Heading: event.Heading.Radians(), Reach: event.Reach.Float(),
	}
	if c.color == paint.Clear {
		e.Color = allegiance.Color(st, event.Seat)
	}
	if c.reach > 0 {
		e.Reach, e.Strength, e.Aside = c.reach, 1, false
	}
	return e
}
