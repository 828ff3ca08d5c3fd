package autoweapon

import (
	"altair/data"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// Renderer is the look of each power in a set of rules, by data.AutoWeaponID.
type Renderer []weaponLook

type weaponLook struct {
	look
	row              *data.AutoWeapon
	shotSprite, icon *atlas.Sprite
	isEvolved        bool // an evolution, or what one sets off
}

// opacityFor is how strongly the power shows for a seat. A teammate's evolutions are
// fainter still, since three teammates can have eighteen.
func (w *weaponLook) opacityFor(dc *layer.Context, id world.SeatID) float64 {
	opacity := dc.WeaponOpacity(id)
	if w.isEvolved && !dc.IsWatched(id) {
		return opacity * (0.25 + 0.75*opacity)
	}
	return opacity
}

func NewRenderer(a *atlas.Atlas, rules *data.Rules) Renderer {
	renderer := make(Renderer, len(rules.AutoWeapons))
	for i := range renderer {
		row := &rules.AutoWeapons[i]
		l := lookFor(row)
		renderer[i] = weaponLook{
			look: l, row: row,
			shotSprite: a.Sprite("effect/"+row.Look, l.sprite, "effect/arcane-bolt"),
			icon:       a.Sprite("icon/"+row.Look, "effect/twinkle"),
		}
	}
	for i := range renderer {
		if row := renderer[i].row; row.IsEvolution() {
			renderer[i].isEvolved = true
			for _, effect := range [...]data.Ref[data.AutoWeaponID]{row.OnFire, row.OnHit, row.OnKill, row.Trail} {
				renderer[effect.ID].isEvolved = renderer[effect.ID].isEvolved || effect.Key != ""
			}
		}
	}
	return renderer
}

// Draw draws what the heroes' powers keep around them, and what they have left in the world.
func (r Renderer) Draw(dc *layer.Context) {
	for id := range dc.World.LivingSeats().All() {
		r.drawAuras(dc, &dc.World.Heroes[id])
	}
	for i := range dc.World.Shots {
		current := &dc.World.Shots[i]
		if w := &r[current.Weapon]; w.drawShot != nil && dc.WeaponOpacity(current.Owner) > 0 && dc.Camera.InView(paint.FromFixed(current.Pos), current.Radius.Float()+100) {
			w.drawShot(dc, w.interpolateShot(dc, current))
		}
	}
}

// ConfigureEffect gives the effect of a power's event its play, colour and figures.
func (r Renderer) ConfigureEffect(dc *layer.Context, e *fx.Effect, event *world.Event) {
	w := &r[event.AutoWeapon]
	e.Color, e.Sprite, e.From, e.Arc = w.color, w.icon, paint.FromFixed(event.From), paint.Radians(w.row.Arc)
	if w.row.Behaviour == data.Lash {
		e.Arc = paint.FullTurn / float64(max(w.row.Count, 1)) // from one lash to the next
	}
	switch event.Kind {
	case world.AutoWeaponFired:
		if e.Animation, e.Opacity = w.onFire, w.opacityFor(dc, event.Seat); w.row.IsWeapon {
			e.Sprite = w.shotSprite
		}
	case world.AutoWeaponLanded:
		e.Animation, e.Opacity = w.onLand, w.opacityFor(dc, event.Seat)
	case world.AbilityGained:
		e.Animation = abilityCast
	case world.WeaponEvolved:
		e.Animation = evolution
	case world.EnemyHit:
		// Sparks from teammates and from pools would use up the room that there is for effects.
		if dc.IsWatched(event.Seat) && w.row.Type != data.OverTime && w.drawAura == nil {
			e.Animation, e.Opacity = fx.Hit, dc.WeaponOpacity(event.Seat)
		}
	}
	// What a shot or a kill set off stays there, whichever look it borrows.
	e.FollowsHero = e.FollowsHero && event.Cause == 0
}
