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
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

const flashSeconds = 0.12

// Renderer draws the creatures of one run.
type Renderer struct {
	enemies            []body  // by data.EnemyID
	classes            []body  // by data.ClassID
	minions            []*body // by data.AutoWeaponID; nil for most
	shadow, markedIcon *atlas.Sprite
	aimedWeapons       aimedweapon.Renderer

	heroes        [data.MaxSeats]heroState
	hitFlashes    map[world.ID]hitFlash
	lastHidden    map[world.ID]float64 // when each was last unseen
	alerts        map[world.ID]alertState
	queue         []drawItem
	visibleHeroes world.SeatSet
}

// hitFlash is when an enemy was last seen to be struck, and how boldly to show it.
type hitFlash struct{ time, strength float64 }

// drawItem is a creature in the queue to be drawn.
type drawItem struct {
	depth  float64
	pos    paint.Vec
	enemy  *world.Enemy
	minion *world.Shot
	seat   world.SeatID // of a hero, if it is neither
}

func NewRenderer(a *atlas.Atlas, looks *Looks, rules *data.Rules, aimedWeapons aimedweapon.Renderer) *Renderer {
	r := &Renderer{
		shadow: a.Sprite("effect/shadow"), markedIcon: looks.MarkedIcon.Sprite, aimedWeapons: aimedWeapons,
		hitFlashes: map[world.ID]hitFlash{}, lastHidden: map[world.ID]float64{}, alerts: map[world.ID]alertState{},
	}
	for i := range rules.Enemies {
		r.enemies = append(r.enemies, newEnemyBody(a, looks, &rules.Enemies[i]))
	}
	for i := range rules.AutoWeapons {
		r.minions = append(r.minions, newMinionBody(a, looks, &rules.AutoWeapons[i]))
	}
	for _, class := range rules.Classes {
		r.classes = append(r.classes, newBody(a, "hero/"+class.Look, looks.DefaultHero.Name()))
	}
	return r
}

// ConfigureBossEffect gives an effect a boss's sprite, colour and flourish.
func (r *Renderer) ConfigureBossEffect(e *fx.Effect, kind data.EnemyID) {
	b := &r.enemies[kind]
	if e.Sprite = b.walk; b.boss != nil {
		e.Color, e.Flourish = b.boss.Color.Fixed(), b.boss.Flourish
	}
}

func (r *Renderer) EnemySprite(kind data.EnemyID) *atlas.Sprite { return r.enemies[kind].walk }

func (r *Renderer) HeroSprite(class data.ClassID) *atlas.Sprite { return r.classes[class].walk }

// FlashEnemy shows a hit. Only a bolder one cuts a flash short, or an enemy under fire would stay white.
func (r *Renderer) FlashEnemy(dc *layer.Context, e *world.Event) {
	strength := dc.SeatOpacity(e.Seat)
	if !aimedweapon.CausedHit(dc.World, e) {
		strength *= hitFlashStrength(&dc.World.Rules.AutoWeapons[e.AutoWeapon])
	}
	if strength > r.hitFlashes[e.Subject].strength {
		r.hitFlashes[e.Subject] = hitFlash{dc.Time, strength}
	}
}

// hitFlashStrength is how boldly a power's hits show. What strikes a crowd over and over would turn it into one pale slab.
func hitFlashStrength(weapon *data.AutoWeapon) float64 {
	const quickRepeat = 3 * fixed.Second / 4
	switch {
	case weapon.Type == data.OverTime:
		return 0
	case weapon.TickInterval > 0 || weapon.Cooldown < quickRepeat:
		return 0.2
	}
	return 1
}

func (r *Renderer) FlashHero(id world.SeatID) { r.heroes[id].flash = 1 }

// Scenery is what stands among the creatures.
type Scenery interface {
	// DrawBehind draws all that has not been drawn yet and stands farther off than that depth.
	DrawBehind(dc *layer.Context, depth float64)
}

// Draw draws every creature in view among the scenery, from the farthest to the nearest.
func (r *Renderer) Draw(dc *layer.Context, scenery Scenery) {
	r.queueEnemies(dc)
	r.queueMinions(dc)
	r.visibleHeroes = 0
	for id := range world.SeatID(data.MaxSeats) {
		if hero := &r.heroes[id]; hero.update(dc, id) && dc.Camera.InView(hero.pos, lanternRadius) {
			r.visibleHeroes |= id.AsSet()
			r.queue = append(r.queue, drawItem{depth: r.classes[hero.class].footPos(hero.pos).Y, pos: hero.pos, seat: id})
		}
	}
	slices.SortFunc(r.queue, func(a, b drawItem) int { return cmp.Compare(a.depth, b.depth) })
	for _, b := range r.queue {
		scenery.DrawBehind(dc, b.depth)
		switch {
		case b.enemy != nil:
			r.drawEnemy(dc, b.enemy, b.pos)
		case b.minion != nil:
			r.drawMinion(dc, b.minion, b.pos)
		default:
			r.drawHero(dc, b.seat)
		}
	}
	scenery.DrawBehind(dc, math.Inf(1))
}

// DrawHeroOverlays lifts the heroes over all that has been drawn since they were.
func (r *Renderer) DrawHeroOverlays(dc *layer.Context) {
	watched := dc.WatchedSeats()
	for _, seats := range [...]world.SeatSet{^watched, watched} { // one's own hero tops even a teammate
		for id := range (seats & r.visibleHeroes).All() {
			r.drawHeroOverlay(dc, id)
		}
	}
}

func (r *Renderer) queueEnemies(dc *layer.Context) {
	maps.DeleteFunc(r.hitFlashes, func(_ world.ID, h hitFlash) bool { return dc.Time-h.time > 2*flashSeconds })
	maps.DeleteFunc(r.lastHidden, func(_ world.ID, hidden float64) bool { return dc.Time-hidden > revealSeconds })
	maps.DeleteFunc(r.alerts, func(_ world.ID, v alertState) bool { return dc.Time-v.lastDrawn > alertSeconds })
	r.queue = r.queue[:0]
	for i := range dc.World.Enemies {
		e := &dc.World.Enemies[i]
		b, kind := &r.enemies[e.Kind], dc.World.KindOf(e)
		if kind.Role == data.Phylactery {
			r.drawPhylacteryLink(dc, e)
		}
		switch {
		case !dc.Camera.InView(paint.FromFixed(e.Pos), max(b.size.X, b.size.Y)):
		case kind.IsBoss() && isDeathConfirmed(dc, e): // its downfall draws it
		case e.Hidden:
			r.lastHidden[e.ID] = dc.Time
		default:
			pos := dc.EnemyDrawPos(e)
			// The ID breaks ties, so that two side by side do not trade places on every frame.
			depth := b.footPos(pos).Y + depthBias(kind) + float64(e.ID%251)/1e6
			r.queue = append(r.queue, drawItem{depth: depth, pos: pos, enemy: e})
		}
	}
}
