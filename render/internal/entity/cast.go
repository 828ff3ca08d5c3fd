// Package entity draws what stands on the ground: pickups, enemies and heroes.
//
// Start with Cast.Draw, which sorts the bodies by depth and hands each to enemy.go, hero.go or
// minion.go. The other files add one kind of sign to a body, such as an affliction or a shield.
package entity

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/aimedweapon"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

const flashSeconds = 0.12

// Cast draws the creatures of one run.
type Cast struct {
	enemies []costume  // by data.EnemyID
	classes []costume  // by data.ClassID
	minions []*costume // by data.PowerID
	shadow  *atlas.Sprite
	arms    aimedweapon.Rack

	heroes [data.MaxSeats]actor
	hits   map[world.ID]hit
	lurked map[world.ID]float64 // when each was last unseen
	vigils map[world.ID]vigil
	queue  []body
	shown  world.SeatSet
}

// hit is when an enemy was last seen to be struck, and how boldly to show it.
type hit struct{ time, strength float64 }

// body is a creature in the queue to be drawn.
type body struct {
	depth  float64
	at     paint.Vec
	enemy  *world.Enemy
	minion *world.Shot
	seat   world.SeatID // of a hero, if it is neither
}

func NewCast(a *atlas.Atlas, rules *data.Rules) *Cast {
	c := &Cast{
		minions: minionCostumes(a, rules), shadow: a.Sprite("effect/shadow"), arms: aimedweapon.NewRack(a, rules),
		hits: map[world.ID]hit{}, lurked: map[world.ID]float64{}, vigils: map[world.ID]vigil{},
	}
	for i := range rules.Enemies {
		c.enemies = append(c.enemies, enemyCostume(a, &rules.Enemies[i]))
	}
	for _, class := range rules.Classes {
		c.classes = append(c.classes, newCostume(a, "hero/"+class.Look, "hero/knight"))
	}
	return c
}

func (c *Cast) EnemySprite(kind data.EnemyID) *atlas.Sprite { return c.enemies[kind].walk }

func (c *Cast) HeroSprite(class data.ClassID) *atlas.Sprite { return c.classes[class].walk }

// FlashEnemy shows a hit. Only a bolder one cuts a flash short, or an enemy under fire would stay white.
func (c *Cast) FlashEnemy(s *layer.Stage, e *world.Event) {
	strength := s.Strength(e.Seat)
	if !aimedweapon.Dealt(s.World, e) {
		strength *= flashOf(&s.World.Rules.Powers[e.Power])
	}
	if strength > c.hits[e.Subject].strength {
		c.hits[e.Subject] = hit{s.Time, strength}
	}
}

// flashOf is how boldly a power's hits show. What strikes a crowd over and over would turn it into one pale slab.
func flashOf(power *data.Power) float64 {
	const quickRepeat = 3 * fixed.Second / 4
	switch {
	case power.Type == data.OverTime:
		return 0
	case power.Pulse > 0 || power.Cooldown < quickRepeat:
		return 0.2
	}
	return 1
}

func (c *Cast) FlashHero(id world.SeatID) { c.heroes[id].flash = 1 }

// Scenery is what stands among the creatures.
type Scenery interface {
	// DrawBehind draws all that has not been drawn yet and stands farther off than that depth.
	DrawBehind(s *layer.Stage, depth float64)
}

// Draw draws every creature in view among the scenery, from the farthest to the nearest.
func (c *Cast) Draw(s *layer.Stage, scenery Scenery) {
	c.queueEnemies(s)
	c.queueMinions(s)
	c.shown = 0
	for id := range world.SeatID(data.MaxSeats) {
		if hero := &c.heroes[id]; hero.follow(s, id) && s.Camera.Sees(hero.at, lanternReach) {
			c.shown |= id.Only()
			c.queue = append(c.queue, body{depth: c.classes[hero.class].foot(hero.at).Y, at: hero.at, seat: id})
		}
	}
	slices.SortFunc(c.queue, func(a, b body) int { return cmp.Compare(a.depth, b.depth) })
	for _, b := range c.queue {
		scenery.DrawBehind(s, b.depth)
		switch {
		case b.enemy != nil:
			c.drawEnemy(s, b.enemy, b.at)
		case b.minion != nil:
			c.drawMinion(s, b.minion, b.at)
		default:
			c.drawHero(s, b.seat)
		}
	}
	scenery.DrawBehind(s, math.Inf(1))
}

// MarkHeroes lifts the heroes over all that has been drawn since they were.
func (c *Cast) MarkHeroes(s *layer.Stage) {
	watched := s.WatchedSeats()
	for _, seats := range [...]world.SeatSet{^watched, watched} { // one's own hero tops even a teammate
		for id := range (seats & c.shown).All() {
			c.markHero(s, id)
		}
	}
}

func (c *Cast) queueEnemies(s *layer.Stage) {
	maps.DeleteFunc(c.hits, func(_ world.ID, h hit) bool { return s.Time-h.time > 2*flashSeconds })
	maps.DeleteFunc(c.lurked, func(_ world.ID, hidden float64) bool { return s.Time-hidden > revealSeconds })
	maps.DeleteFunc(c.vigils, func(_ world.ID, v vigil) bool { return s.Time-v.seen > alarmSeconds })
	c.queue = c.queue[:0]
	for i := range s.World.Enemies {
		e := &s.World.Enemies[i]
		look, kind := &c.enemies[e.Kind], s.World.KindOf(e)
		if kind.Role == data.Phylactery {
			drawLink(s, e)
		}
		switch {
		case !s.Camera.Sees(paint.At(e.Pos), max(look.size.X, look.size.Y)):
		case kind.IsBoss() && fallen(s, e): // its downfall draws it
		case e.Unseen:
			c.lurked[e.ID] = s.Time
		default:
			at := s.Enemy(e)
			// The ID breaks ties, so that two side by side do not trade places on every frame.
			depth := look.foot(at).Y + prominence(kind) + float64(e.ID%251)/1e6
			c.queue = append(c.queue, body{depth: depth, at: at, enemy: e})
		}
	}
}
