// Package aimedweapon draws aimed weapons in the hand, in use and in flight, as assets/looks/aimed_weapons.toml describes them.
package aimedweapon

import (
	"math"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/look"
	"altair/render/internal/paint"
)

// Looks is aimed_weapons.toml.
type Looks = look.AimedWeaponRows[Look]

type Look struct {
	Color            look.Color
	Icon, Held, Bolt *look.Sprite
	OnUse            *fx.Animation `toml:"on_use"`
	Shot             fx.Steps
	OpponentShot     fx.Steps `toml:"opponent_shot"`
	Recoil           float64
}

// Renderer draws the aimed weapons of one set of rules. Its index is the data.AimedWeaponID.
type Renderer []weapon

type weapon struct {
	*Look
	row                                *data.AimedWeapon
	icon, heldSprite, projectileSprite *atlas.Sprite
}

func NewRenderer(a *atlas.Atlas, looks *Looks, rules *data.Rules) Renderer {
	weapons := make(Renderer, len(rules.AimedWeapons))
	for i := range weapons {
		row := &rules.AimedWeapons[i]
		l := looks.For(row.Look, look.AimedKindOf(row))
		weapons[i] = weapon{
			Look: l, row: row, icon: a.Sprite("icon/"+row.Look, l.Icon.Name()),
			heldSprite: a.Sprite("held/"+row.Look, l.Held.Name()), projectileSprite: a.Sprite("bolt/"+row.Look, l.Bolt.Name()),
		}
	}
	return weapons
}

// CausedHit reports whether an EnemyHit came from an aimed weapon rather than an auto weapon. The event's unused weapon
// ID is 0, so aimed weapon 0 is ambiguous when heroes have both kinds. That is harmless: it is the dash, which hits
// nothing.
func CausedHit(w *world.World, hit *world.Event) bool {
	return hit.AimedWeapon != 0 || w.Mode().HasAimedWeapons() && !w.Mode().Loadout.Cards
}

// ConfigureEffect fills in the effect for an aimed weapon's event.
func (r Renderer) ConfigureEffect(dc *layer.Context, e *fx.Effect, event *world.Event) {
	w, isFoe := &r[event.AimedWeapon], dc.IsFoe(event.Seat)
	e.Color, e.Sprite, e.Arc, e.Opacity = w.Color.FixedPart(), w.icon, paint.Radians(w.row.Arc), opacityFor(dc, event.Seat)
	e.From = e.Pos
	switch {
	case event.Kind == world.AimedWeaponUsed:
		if w.row.Behaviour == data.AimedDash {
			e.Color = dc.SeatColor(event.Seat)
		} else if w.row.Behaviour != data.AimedHeal && isFoe {
			e.Color = dc.DangerColor
		}
		e.SetAnimation(dc, w.OnUse)
	case event.Kind == world.AimedWeaponTaken:
		e.Opacity = 1
	case event.Kind == world.ProjectileEnded && event.Reach > 0:
		const shakeRange = 450 // beyond the edge of the blast
		e.Opacity, e.NoShakeOrFlash = 1, false
		e.Shake *= paint.Ramp(e.Pos.Sub(dc.HeroDrawPos(dc.Follow)).Len()-e.Radius, shakeRange, 0)
	case event.Kind == world.ProjectileEnded && isFoe:
		e.Color = dc.DangerColor
	}
}

// opacityFor is never 0: players aim by their own shots, and can be hit by a teammate's.
func opacityFor(dc *layer.Context, id world.SeatID) float64 {
	if dc.IsFoe(id) {
		return 1
	}
	return 0.5 + 0.5*dc.WeaponOpacity(id)
}

// DrawHeld draws the weapon in the hands of a hero drawn at pos, pointing where the hero aims.
func (r Renderer) DrawHeld(dc *layer.Context, h *world.Hero, pos paint.Vec, opacity float64) {
	id, armed := dc.World.AimedWeaponInSlot(h, data.ShootSlot)
	if !armed || r[id].heldSprite == nil {
		return
	}
	const grip, recoilSeconds = 8, 0.22
	w, aim := &r[id], dc.LerpAngle(dc.Previous.Heroes[h.Seat].Facing, h.Facing)
	sinceUse := math.Inf(1)
	if remaining := h.Cooldowns[data.ShootSlot]; remaining > 0 {
		sinceUse = dc.TicksToSeconds(h.CooldownTotals[data.ShootSlot] - remaining)
	}
	recoil, facingLeft := paint.Ramp(sinceUse, recoilSeconds, 0), math.Cos(aim) < 0
	if w.row.Behaviour == data.AimedSwing {
		aim += bladeAngle(sinceUse) * min(paint.Radians(w.row.Arc), paint.FullTurn/2)
	}
	middle := grip + float64(w.heldSprite.Size.X)*paint.ArtPixel/2 - w.Recoil*recoil*recoil
	pose := paint.Pose{Pos: pos.Up(-2).AddPolar(aim, middle), Angle: aim, Mirror: facingLeft}
	if facingLeft { // keeps it upright
		pose.Angle += paint.FullTurn / 2
	}
	dc.Marks.Sprite(w.heldSprite, pose, paint.White.Fade(opacity))
}

// bladeAngle is the blade's offset from the aim, as a fraction of its arc. It cuts across and comes back.
func bladeAngle(sinceUse float64) float64 {
	const cut, back = 0.12, 0.4
	return (paint.EaseOut(sinceUse/cut) - 0.5) * paint.Ramp(sinceUse, back, 2*cut)
}

func (r Renderer) DrawProjectiles(dc *layer.Context) {
	const longestTrail, minRadius = 200, 3
	for i := range dc.World.Projectiles {
		p := &dc.World.Projectiles[i]
		w, from := &r[p.Weapon], p.Pos.Sub(p.Vel)
		if p.Life <= 0 || !dc.Camera.InView(paint.FromFixed(p.Pos), longestTrail+w.row.BlastRadius.Float()) {
			continue
		}
		if previous := dc.Previous.Projectile(p.ID); previous != nil {
			from = previous.Pos
		}
		steps, e := w.Shot, fx.State{
			Seat: p.Owner, Pos: dc.LerpPos(from, p.Pos), Heading: paint.FromFixed(p.Vel).Angle(),
			Radius: max(w.row.Radius.Float(), minRadius), Length: w.row.BlastRadius.Float(), Sprite: w.projectileSprite,
			Age: dc.TimerProgress(p.Life, p.TotalLife), Duration: float64(p.TotalLife), Clock: dc.Time, Seed: paint.Seed(p.ID),
			Color: dc.SeatColor(p.Owner), Opacity: opacityFor(dc, p.Owner),
		}
		e.Travelled = e.Age * e.Duration * w.row.Speed.PerTick().Float()
		e.Flight = paint.Clamp01(e.Travelled / max(w.row.Reach, fixed.One).Float())
		if dc.IsFoe(p.Owner) {
			steps, e.Color = w.OpponentShot, dc.DangerColor
		}
		steps.Draw(dc, e)
	}
}
