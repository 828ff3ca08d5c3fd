// Package autoweapon draws auto weapons and abilities, as assets/looks/auto_weapons.toml describes them.
package autoweapon

import (
	"cmp"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/look"
	"altair/render/internal/paint"
)

// Looks is auto_weapons.toml and its group files.
type Looks = look.AutoWeaponRows[Look]

// Look says how an auto weapon is drawn. Every part is optional.
type Look struct {
	Color              look.Color
	Sprite             *look.Sprite
	OnFire             *fx.Animation `toml:"on_fire"`
	OnLand             *fx.Animation `toml:"on_land"`
	Shot, Flight, Aura fx.Steps
	Bond               fx.Steps

	Orbits    bool // its shots stay with the hero
	Radial    bool // its effects' arc is a full turn divided by its count
	LiftsHero bool `toml:"lifts_hero"` // the hero is in the air while its shot lasts
}

// Renderer draws the auto weapons of one set of rules. Its index is the data.AutoWeaponID.
type Renderer []weapon

type weapon struct {
	*Look
	row              *data.AutoWeapon
	shotSprite, icon *atlas.Sprite
	isEvolved        bool // an evolution, or an effect that one triggers
}

func NewRenderer(a *atlas.Atlas, looks *Looks, rules *data.Rules) Renderer {
	weapons, fallback := make(Renderer, len(rules.AutoWeapons)), cmp.Or(looks.Default, new(Look))
	for i := range weapons {
		row := &rules.AutoWeapons[i]
		l := looks.For(row.Look, row.Behaviour)
		shot := a.Sprite("effect/"+row.Look, l.Sprite.Name(), fallback.Sprite.Name())
		weapons[i] = weapon{Look: l, row: row, shotSprite: shot, icon: a.Sprite("icon/" + row.Look)}
	}
	for i := range weapons {
		if row := weapons[i].row; row.IsEvolution() {
			weapons[i].isEvolved = true
			for _, effect := range [...]data.Ref[data.AutoWeaponID]{row.OnFire, row.OnHit, row.OnKill, row.Trail} {
				weapons[effect.ID].isEvolved = weapons[effect.ID].isEvolved || effect.Key != ""
			}
		}
	}
	return weapons
}

// opacityFor makes a teammate's evolutions fainter than their other weapons, since three teammates can have eighteen between them.
func (w *weapon) opacityFor(dc *layer.Context, id world.SeatID) float64 {
	opacity := dc.WeaponOpacity(id)
	if w.isEvolved && !dc.IsWatched(id) {
		return opacity * (0.25 + 0.75*opacity)
	}
	return opacity
}

// Draw draws the heroes' auras and shots.
func (r Renderer) Draw(dc *layer.Context) {
	for id := range dc.World.LivingSeats().All() {
		r.drawAuras(dc, &dc.World.Heroes[id])
	}
	pools := make([]pool, 0, maxMergedPools)
	for i := range dc.World.Shots {
		shot := &dc.World.Shots[i]
		w, pos, margin := &r[shot.Weapon], paint.FromFixed(shot.Pos), max(shot.Radius, shot.Reach).Float()+100
		switch {
		case len(w.Shot)+len(w.Flight) == 0 || dc.WeaponOpacity(shot.Owner) == 0 || !dc.Camera.InView(pos, margin):
		case w.isPool(shot) && len(pools) < cap(pools):
			pools = append(pools, pool{shot: shot, pos: pos, radius: shot.Radius.Float()})
		default:
			steps, e := r.shotState(dc, shot)
			steps.Draw(dc, e)
		}
	}
	r.drawPools(dc, pools)
}

// recolor gives a weapon the colour of an element that it does not have by itself.
func (w *weapon) recolor(e *fx.State, h *world.Hero, element data.Element, rules *data.Rules) {
	if element == data.NoElement || element == w.row.Element {
		return
	}
	if w.row.IsEffect && w.row.Element == data.NoElement { // it has the element of the weapon that cast it, and was drawn to match
		for _, held := range h.AutoWeapons {
			if held.Level > 0 && rules.AutoWeapons[held.ID].Element == element {
				return
			}
		}
	}
	e.Color, e.SecondColor, e.Recolored = look.ElementColor(element), look.ElementColor(element), true
}

func (r Renderer) drawAuras(dc *layer.Context, h *world.Hero) {
	for i := range h.AutoWeapons {
		held := &h.AutoWeapons[i]
		w := &r[held.ID]
		if held.Level == 0 || len(w.Aura) == 0 || w.row.IsWeapon && h.Silenced {
			continue
		}
		params := dc.World.ChangedWeaponOf(h, world.Slot(i), held.ID)
		e := fx.State{
			Seat: h.Seat, Pos: dc.HeroDrawPos(h.Seat), Radius: max(params.Reach, params.Radius).Mul(h.Stats.Area).Float(),
			Opacity: w.opacityFor(dc, h.Seat), Color: w.Color.FixedPart(), Sprite: w.shotSprite, Seed: paint.Seed(h.Seat).Derive(i), Clock: dc.Time,
		}
		if e.Opacity > 0 && dc.Camera.InView(e.Pos, e.Radius+50) {
			w.recolor(&e, h, params.Element, dc.World.Rules)
			w.Aura.Draw(dc, e)
		}
	}
}

func (r Renderer) shotState(dc *layer.Context, shot *world.Shot) (fx.Steps, fx.State) {
	w := &r[shot.Weapon]
	previous, steps := cmp.Or(dc.Previous.Shot(shot.ID), shot), w.Shot
	e := fx.State{
		Seat: shot.Owner, Pos: dc.LerpPos(previous.Pos, shot.Pos),
		Heading: dc.LerpAngle(previous.Heading, shot.Heading), Arc: w.angleBetweenShots(), Radius: dc.LerpLength(previous.Radius, shot.Radius),
		Age: dc.TimerProgress(shot.Life, shot.TotalLife), Duration: float64(shot.TotalLife), Clock: dc.Time,
		Opacity: w.opacityFor(dc, shot.Owner), Color: w.Color.FixedPart(), Seed: paint.Seed(shot.ID), Sprite: w.shotSprite,
		Zoom: min(max(shot.Radius.Float()/max(w.row.Radius.Float(), 1), 1), 2.5),
	}
	e.Travelled, e.From = shot.Speed.Float()*e.Age*e.Duration, e.Pos.AddPolar(e.Heading, -shot.Reach.Float())
	if shot.FlightTimer > 0 && len(w.Flight) > 0 {
		speed := w.row.Speed.Mul(dc.World.Heroes[shot.Owner].Stats.ProjectileSpeed)
		steps, e.Flight = w.Flight, dc.TimerProgress(shot.FlightTimer, fixed.TravelTime(w.row.Reach/2, speed))
		e.Length = shot.Speed.Float() * float64(fixed.TravelTime(w.row.Reach/2, w.row.Speed))
	}
	// A shot starts at the hero's smoothed position and blends into its true path. An orbiting shot stays with the hero.
	attachment := paint.Ramp(e.Age*e.Duration, 12, 0)
	if w.Orbits {
		attachment, e.From = 1, dc.HeroDrawPos(shot.Owner)
	}
	e.Pos = e.Pos.Add(paint.FromFixed(dc.SmoothingOffsets[shot.Owner]).Mul(attachment))
	w.recolor(&e, &dc.World.Heroes[shot.Owner], shot.Element, dc.World.Rules)
	return steps, e
}

func (w *weapon) angleBetweenShots() float64 { return paint.FullTurn / float64(max(w.row.Count, 1)) }

// LeapProgress runs from 0 to 1, and is 0 for a hero on the ground. The rules use a shot as the leap's timer.
func (r Renderer) LeapProgress(dc *layer.Context, h *world.Hero) float64 {
	if h.DashTimer == 0 {
		return 0
	}
	for i := range dc.World.Shots {
		if shot := &dc.World.Shots[i]; shot.Owner == h.Seat && r[shot.Weapon].LiftsHero {
			return dc.TimerProgress(shot.Life, shot.TotalLife)
		}
	}
	return 0
}

// ConfigureEffect fills in the effect for an auto weapon's event.
func (r Renderer) ConfigureEffect(dc *layer.Context, e *fx.Effect, event *world.Event) {
	w := &r[event.AutoWeapon]
	e.Color, e.Sprite, e.From, e.Arc = w.Color.FixedPart(), w.icon, paint.FromFixed(event.From), paint.Radians(w.row.Arc)
	if w.Radial {
		e.Arc = w.angleBetweenShots()
	}
	w.recolor(&e.State, &dc.World.Heroes[event.Seat], event.Element, dc.World.Rules)
	switch event.Kind {
	case world.AutoWeaponFired:
		e.Opacity = w.opacityFor(dc, event.Seat)
		if w.row.IsWeapon {
			e.Sprite = w.shotSprite
		}
		e.SetAnimation(dc, w.OnFire)
	case world.AutoWeaponLanded:
		e.Opacity = w.opacityFor(dc, event.Seat)
		e.SetAnimation(dc, w.OnLand)
	case world.EnemyHit:
		e.Opacity = dc.WeaponOpacity(event.Seat)
		// Skip sparks from teammates, pools and auras, which would use up the effect limit.
		if !dc.IsWatched(event.Seat) || !event.IsCritical && (w.row.Type == data.OverTime || len(w.Aura) > 0) {
			e.Animation = nil
		}
	}
	// An effect that a shot or a kill triggered stays where it happened, whichever look it uses.
	e.FollowsHero = e.FollowsHero && event.Cause == 0
}
