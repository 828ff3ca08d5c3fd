// Package aimedweapon draws the arms that players aim: in the hand, in use and in flight.
package aimedweapon

import (
	"altair/data"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/allegiance"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// Renderer is the look of each arm in a set of rules, by data.ArmID.
type Renderer []weaponLook

type weaponLook struct {
	style
	row                                *data.AimedWeapon
	icon, heldSprite, projectileSprite *atlas.Sprite
}

// style is how a kind of arm shows.
type style struct {
	fallbackLook   string // whose sprites stand in for those that a row lacks
	color          paint.Color
	useAnimation   fx.Animation
	drawProjectile func(*layer.Context, *projectile) // nil if it looses nothing
	recoil         float64                           // how far it jumps back in the hand
}

// styleFor goes by what a row does, so that a new one needs no art.
func styleFor(row *data.AimedWeapon) style {
	switch {
	case row.Behaviour == data.AimedDash:
		return style{fallbackLook: "dash", color: paint.Frost, useAnimation: dashAnimation}
	case row.Behaviour == data.AimedHeal:
		return style{fallbackLook: "heal", color: paint.Green, useAnimation: healAnimation}
	case row.Behaviour == data.AimedSwing:
		return style{fallbackLook: "sword", color: paint.Frost, useAnimation: swordSwingAnimation}
	case row.Behaviour == data.AimedGrenade:
		return style{fallbackLook: "grenade", color: paint.Orange, drawProjectile: drawGrenade, recoil: -14}
	case row.BlastRadius > 0:
		return style{fallbackLook: "rocket", color: paint.Orange, useAnimation: rocketLaunchAnimation, drawProjectile: drawRocket, recoil: 12}
	case row.Count > 1:
		return style{fallbackLook: "spread", color: paint.Orange, useAnimation: spreadShotAnimation, drawProjectile: drawPellet, recoil: 11}
	}
	return style{fallbackLook: "shot", color: paint.Gold, useAnimation: muzzleFlashAnimation, drawProjectile: drawBullet, recoil: 5}
}

func NewRenderer(a *atlas.Atlas, rules *data.Rules) Renderer {
	renderer := make(Renderer, len(rules.AimedWeapons))
	for i := range renderer {
		row := &rules.AimedWeapons[i]
		st := styleFor(row)
		sprite := func(kind string) *atlas.Sprite { return a.Sprite(kind+row.Look, kind+st.fallbackLook) }
		renderer[i] = weaponLook{style: st, row: row, icon: sprite("icon/"), heldSprite: sprite("held/"), projectileSprite: sprite("bolt/")}
	}
	return renderer
}

// CausedHit reports whether an EnemyHit came from an arm, and not from a power. The event leaves the
// other's ID at 0, so only the first arm is in doubt, and only where heroes have powers too. That arm
// is the dash, which hits nothing.
func CausedHit(w *world.World, hit *world.Event) bool {
	return hit.AimedWeapon != 0 || w.Mode().HasAimedWeapons() && !w.Mode().Loadout.Cards
}

// ConfigureEffect gives the effect of an arm's event its play, colour and figures.
func (r Renderer) ConfigureEffect(dc *layer.Context, e *fx.Effect, event *world.Event) {
	a := &r[event.AimedWeapon]
	e.Color, e.Sprite, e.Arc, e.Opacity = a.color, a.icon, paint.Radians(a.row.Arc), opacityFor(dc, event.Seat)
	e.NoShakeOrFlash = !allegiance.IsWatched(dc, event.Seat)
	switch event.Kind {
	case world.AimedWeaponUsed:
		e.Animation, e.From = a.useAnimation, e.Pos
		if a.row.Behaviour == data.AimedDash {
			e.Color = allegiance.SeatColor(dc, event.Seat)
		} else if a.row.Behaviour != data.AimedHeal && allegiance.IsFoe(dc, event.Seat) {
			e.Color = dc.DangerColor
		}
	case world.AimedWeaponTaken:
		e.Animation, e.Color, e.Opacity = pickupAnimation, paint.Gold, 1
	case world.EnemyHit:
		e.Animation = fx.Hit
	case world.ProjectileEnded:
		if e.Animation = impactAnimation; event.Reach > 0 {
			const shakeRange = 450 // beyond its rim
			e.Animation, e.Opacity, e.NoShakeOrFlash = explosionAnimation, 1, false
			e.Shake *= paint.Ramp(e.Pos.Sub(dc.HeroDrawPos(dc.Follow)).Len()-e.Reach, shakeRange, 0)
		} else if allegiance.IsFoe(dc, event.Seat) {
			e.Color = dc.DangerColor
		}
	}
}

// opacityFor never lets an arm vanish, since one aims by one's own and can be hit by a friend's.
func opacityFor(dc *layer.Context, id world.SeatID) float64 {
	if allegiance.IsFoe(dc, id) {
		return 1
	}
	return 0.5 + 0.5*dc.WeaponOpacity(id)
}
