// Package entity draws what stands on the ground: pickups, enemies, heroes and minions.
//
// Start with Renderer.Draw, which sorts them by depth. enemy.go and hero.go draw the bodies, and status.go and perk.go add the looks
// of what they have.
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
	"altair/render/internal/autoweapon"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

const flashSeconds = 0.12

type Renderer struct {
	enemies      []body        // by data.EnemyID
	classes      []body        // by data.ClassID
	minions      []*body       // by data.AutoWeaponID; nil for most
	statuses     []statusStyle // by data.StatusID
	perks        []perkStyle   // by data.PerkID
	affixes      []affixStyle  // by data.AffixID
	eliteMark    fx.Steps
	eliteBody    body // scratch space for bodyOf
	shadow       *atlas.Sprite
	ripple       *atlas.Sprite
	autoWeapons  autoweapon.Renderer
	aimedWeapons aimedweapon.Renderer

	heroes        [data.MaxSeats]heroState
	nextPerkIcon  [data.MaxSeats]float64 // when the next may be shown
	hitFlashes    map[world.ID]hitFlash
	lastHidden    map[world.ID]float64 // when each enemy was last hidden
	alerts        map[world.ID]alertState
	eliteNames    map[world.ID]paint.Vec // where the names of the elites in view go
	queue         []drawItem
	bossOverlays  []bossOverlay
	visibleHeroes world.SeatSet
}

// hitFlash is when an enemy was last hit, and how strongly to flash it.
type hitFlash struct{ time, strength float64 }

type drawItem struct {
	depth  float64
	pos    paint.Vec
	enemy  *world.Enemy
	minion *world.Shot
	seat   world.SeatID // the hero's, if enemy and minion are nil
}

func NewRenderer(a *atlas.Atlas, looks *Looks, rules *data.Rules, auto autoweapon.Renderer, aimed aimedweapon.Renderer) *Renderer {
	r := &Renderer{
		shadow: a.Sprite("effect/shadow"), ripple: a.Sprite("effect/ripple"), autoWeapons: auto, aimedWeapons: aimed, eliteMark: looks.elites.Mark,
		hitFlashes: map[world.ID]hitFlash{}, lastHidden: map[world.ID]float64{}, alerts: map[world.ID]alertState{},
		eliteNames: map[world.ID]paint.Vec{},
	}
	for i := range rules.Enemies {
		r.enemies = append(r.enemies, newEnemyBody(a, looks, &rules.Enemies[i]))
	}
	for i := range rules.AutoWeapons {
		r.minions = append(r.minions, newMinionBody(a, looks, &rules.AutoWeapons[i]))
	}
	for i := range rules.Statuses {
		r.statuses = append(r.statuses, newStatusStyle(a, &looks.statuses, &rules.Statuses[i]))
	}
	for i := range rules.Perks {
		r.perks = append(r.perks, newPerkStyle(a, &looks.perks, &rules.Perks[i]))
	}
	for i := range rules.Affixes {
		r.affixes = append(r.affixes, newAffixStyle(a, &looks.elites, &rules.Affixes[i]))
	}
	for _, class := range rules.Classes {
		r.classes = append(r.classes, newBody(a, "hero/"+class.Look, looks.DefaultHero.Name()))
	}
	return r
}

// ConfigureBossEffect gives an effect a boss's sprite, colour and flourish.
func (r *Renderer) ConfigureBossEffect(e *fx.Effect, kind data.EnemyID) {
	b := &r.enemies[kind]
	e.Sprite = b.walk
	if b.boss != nil {
		e.Color, e.Flourish = b.boss.Color.FixedPart(), b.boss.Flourish
	}
}

func (r *Renderer) EnemySprite(kind data.EnemyID) *atlas.Sprite { return r.enemies[kind].walk }

func (r *Renderer) HeroSprite(class data.ClassID) *atlas.Sprite { return r.classes[class].walk }

// FlashEnemy shows a hit. Only a stronger hit restarts a flash, or an enemy under fire would stay white.
func (r *Renderer) FlashEnemy(dc *layer.Context, e *world.Event) {
	strength := dc.SeatOpacity(e.Seat)
	if !aimedweapon.CausedHit(dc.World, e) {
		strength *= hitFlashStrength(&dc.World.Rules.AutoWeapons[e.AutoWeapon])
	}
	if strength > r.hitFlashes[e.Subject].strength {
		r.hitFlashes[e.Subject] = hitFlash{dc.Time, strength}
	}
}

// hitFlashStrength is low for weapons that hit rapidly, which would otherwise turn a whole crowd white.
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

// Draw draws every creature in view, from the farthest to the nearest. Before each, drawScenery must draw whatever scenery is
// farther away than that depth and has not been drawn yet.
func (r *Renderer) Draw(dc *layer.Context, drawScenery func(dc *layer.Context, depth float64)) {
	r.thinStatuses(dc)
	r.drawOnlookers(dc)
	r.queueEnemies(dc)
	r.queueMinions(dc)
	r.visibleHeroes = 0
	for id := range world.SeatID(data.MaxSeats) {
		if hero := &r.heroes[id]; hero.update(dc, id, r.autoWeapons) && dc.Camera.InView(hero.pos, lanternRadius) {
			r.visibleHeroes |= id.AsSet()
			r.queue = append(r.queue, drawItem{depth: r.classes[hero.class].footPos(hero.pos).Y, pos: hero.pos, seat: id})
		}
	}
	slices.SortFunc(r.queue, func(a, b drawItem) int { return cmp.Compare(a.depth, b.depth) })
	for _, b := range r.queue {
		drawScenery(dc, b.depth)
		switch {
		case b.enemy != nil:
			r.drawEnemy(dc, b.enemy, b.pos)
		case b.minion != nil:
			r.drawMinion(dc, b.minion, b.pos)
		default:
			r.drawHero(dc, b.seat)
		}
	}
	drawScenery(dc, math.Inf(1))
}

// DrawHeroOverlays draws the heroes again, on top of everything drawn since Draw.
func (r *Renderer) DrawHeroOverlays(dc *layer.Context) {
	watched := dc.WatchedSeats()
	for _, seats := range [...]world.SeatSet{^watched, watched} { // watched heroes go on top
		for id := range (seats & r.visibleHeroes).All() {
			r.drawHeroOverlay(dc, id)
		}
	}
}

func (r *Renderer) queueEnemies(dc *layer.Context) {
	maps.DeleteFunc(r.hitFlashes, func(_ world.ID, h hitFlash) bool { return dc.Time-h.time > 2*flashSeconds })
	maps.DeleteFunc(r.lastHidden, func(_ world.ID, hidden float64) bool { return dc.Time-hidden > revealSeconds })
	maps.DeleteFunc(r.alerts, func(_ world.ID, v alertState) bool { return dc.Time-v.lastDrawn > alertSeconds })
	clear(r.eliteNames)
	r.queue = r.queue[:0]
	for i := range dc.World.Enemies {
		e := &dc.World.Enemies[i]
		b, kind := r.bodyOf(e), dc.World.KindOf(e)
		if kind.Role == data.Phylactery {
			r.drawPhylacteryLink(dc, e)
		}
		switch {
		case !dc.Camera.InView(paint.FromFixed(e.Pos), max(b.size.X, b.size.Y)):
		case kind.IsBoss() && isDeathConfirmed(dc, e): // its death effect draws it
		case e.Hidden:
			r.lastHidden[e.ID] = dc.Time
		default:
			pos := dc.EnemyDrawPos(e)
			if e.Latched { // far enough out that the hero, who is drawn on top, does not hide it
				pos = dc.HeroDrawPos(e.Target).AddPolar(e.Aim.Radians(), -0.6*b.size.X)
			}
			// The ID breaks ties, so that two enemies side by side don't swap order on every frame.
			depth := b.footPos(pos).Y + depthBias(e, kind) + float64(e.ID%251)/1e6
			r.queue = append(r.queue, drawItem{depth: depth, pos: pos, enemy: e})
		}
	}
}

func (r *Renderer) queueMinions(dc *layer.Context) {
	for i := range dc.World.Shots {
		minion := &dc.World.Shots[i]
		b := r.minions[minion.Weapon]
		if b == nil || !dc.Camera.InView(paint.FromFixed(minion.Pos), b.size.Y) {
			continue
		}
		pos := dc.LerpPos(cmp.Or(dc.Previous.Shot(minion.ID), minion).Pos, minion.Pos)
		r.queue = append(r.queue, drawItem{depth: b.footPos(pos).Y + float64(minion.ID%251)/1e6, pos: pos, minion: minion})
	}
}

// drawMinion outlines a minion in its owner's colour, to tell it from enemy skeletons.
func (r *Renderer) drawMinion(dc *layer.Context, minion *world.Shot, pos paint.Vec) {
	const riseTicks = 14
	b, color := r.minions[minion.Weapon], dc.SeatColor(minion.Owner)
	lived := dc.TimerProgress(minion.Life, minion.TotalLife) * float64(minion.TotalLife)
	risen := paint.EaseOut(min(lived, float64(minion.TotalLife)-lived) / riseTicks)

	pose := minionPose(dc, minion, b)
	pose.Pos, pose.AnchorBottom = b.footPos(pos).Add(pose.Pos), true
	if minion.Speed == 0 {
		pose.Stretch = paint.UniformStretch(1.5) // a pillar blocks an area much wider than its sprite
	}
	pose.Stretch.Y = (1+pose.Stretch.Y)*risen - 1

	dc.Floor.EllipseGlow(b.footPos(pos), paint.XY(30, 15), color.Fade(0.7*risen))
	drawShadow(dc.Shadows, r.shadow, b.footPos(pos), b.size.X, risen)
	dc.Bodies.Sprite(b.walk, pose, paint.White)
	dc.Bodies.Outline(b.walk, pose, color.Fade(risen))
	// The owner's badge goes on the top layer, above the crowd.
	badge := paint.Pose{Pos: pose.Pos.Up(b.size.Y*(1+pose.Stretch.Y) + 6), Stretch: paint.UniformStretch(0.5)}
	dc.Marks.Sprite(dc.Atlas.Sprite(seatMarks[minion.Owner]), badge, color.Fade(risen*dc.SeatOpacity(minion.Owner)))
}

// minionPose is relative to the minion's feet: lunging after an attack, walking, or standing.
func minionPose(dc *layer.Context, minion *world.Shot, b *body) paint.Pose {
	if minion.Speed == 0 {
		return paint.Pose{}
	}
	dir := paint.Polar(minion.Heading.Radians(), 1)
	pose := paint.Pose{Mirror: dir.X < 0}
	if previous := dc.Previous.Shot(minion.ID); previous != nil && previous.Pos != minion.Pos {
		cycles := 3*dc.RunSeconds() + paint.Seed(minion.ID).Float(0)
		pose.Frame, pose.Pos.Y = paint.FrameAt(b.walk, cycles), -2*paint.Parabola(paint.Fract(2*cycles))
	}
	if minion.AttackCooldown > 0 {
		lunge := 1 - paint.EaseOut(dc.TimerProgress(minion.AttackCooldown, dc.World.Rules.AutoWeapons[minion.Weapon].TickInterval))
		pose.Pos, pose.Skew = pose.Pos.Add(dir.Mul(10*lunge)), math.Copysign(0.4*lunge, dir.X)
	}
	return pose
}
