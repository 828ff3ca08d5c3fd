package hud

import (
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/hud/aiming"
)

// heroInput turns the input that no HUD element consumed into the hero's controls.
func (h *HUD) heroInput(t *tick) (controls world.Input) {
	ctx := h.context()
	in, presses := t.in, t.in.Pressed
	if t.pressesTaken {
		presses = 0
	}
	if in.Move != (fixed.Vec{}) {
		controls.Buttons, controls.Move = world.Moving, world.DirectionOf(in.Move)
	}
	h.isAimClickHeld = in.Held.Has(action.Click) && (h.isAimClickHeld || presses.Has(action.Click))
	pointing := h.isAimClickHeld
	controls.Buttons |= h.dash.buttons(ctx)
	if h.AimsByMovement && ctx.View.World.Mode().Loadout.Cards {
		controls.Buttons |= world.AimsByMovement
	}
	if w := ctx.View.World; w.Mode().HasAimedWeapons() {
		// Until the mouse first moves, a keyboard's hero aims in the direction that it runs.
		t.shared.pointer, t.shared.aimsByPointer = in.Pointer, !in.OnPad && (ctx.aimsByPointer || in.PointerInUse)
		pointing = t.shared.aimsByPointer && !ctx.UnderMenu
		controls.Buttons |= h.trigger.Update(presses, in.Held, w.Tick)
	}
	aim := in.Aim
	if pointing {
		aim = ctx.canvasToWorld(in.Pointer).Sub(ctx.View.HeroPos(ctx.Seat))
	}
	if aim != (fixed.Vec{}) {
		controls.Buttons |= world.Aiming
		controls.Aim = world.DirectionOf(aim)
	}
	return controls
}

// reticleDistance is how far from the hero the reticle is, in pixels, for a player with no pointer.
const reticleDistance = 130 * fixed.One

// reticle marks where the player aims, and confirms their hits.
type reticle struct{ aiming.Reticle }

func isAiming(ctx context) bool {
	w := ctx.View.World
	return w.Mode().HasAimedWeapons() && w.Heroes[ctx.Seat].Alive() && !ctx.UnderMenu && ctx.openPanel == 0 && !ctx.wheelOpen && !w.IsPaused()
}

func (r *reticle) update(ctx context, t *tick) {
	for i := range t.events {
		r.HandleEvent(ctx.View.Confirmed, ctx.Seat, &t.events[i], ctx.Canvas.Now)
	}
}

func (r *reticle) draw(ctx context, _ *drawSpace) {
	if !isAiming(ctx) {
		return
	}
	hero := &ctx.View.World.Heroes[ctx.Seat]
	pos := ctx.View.HeroPos(ctx.Seat).Add(hero.Facing.Vec(reticleDistance))
	at := ctx.worldToCanvas(pos)
	if ctx.aimsByPointer {
		pos, at = ctx.canvasToWorld(ctx.pointer), ctx.pointer
	}
	r.Draw(ctx.Canvas, at, aiming.FindTarget(ctx.View, ctx.Seat, pos), ctx.View.World, hero)
}

// aimAssistRange is about as far as a split-screen view reaches.
const aimAssistRange = 420 * fixed.One

// ApplyAimAssist is for a player on half a keyboard, who has only eight directions and nothing to aim
// with. It turns a shot towards the nearest visible target within about 29 degrees of their direction.
func ApplyAimAssist(w *world.World, seat world.SeatID, controls world.Input) world.Input {
	if controls.Buttons&world.Shooting == 0 {
		return controls
	}
	hero, nearest := &w.Heroes[seat], aimAssistRange
	direction := hero.Facing
	if controls.Buttons&world.Moving != 0 {
		direction = controls.Move.Angle()
	}
	if w.Run.Modifiers.Darkness {
		nearest = min(nearest, w.Rules.Duel.DarkSight)
	}
	consider := func(body fixed.Vec) {
		offset := body.Sub(hero.Pos)
		distance := offset.Len()
		// A chord of half the radius spans 29 degrees.
		if distance < nearest && direction.Vec(distance).IsWithin(offset, distance/2) && w.HasLineOfSight(hero.Pos, body) {
			nearest, controls.Aim = distance, world.DirectionOf(offset)
			controls.Buttons |= world.Aiming
		}
	}
	for id := range (w.LivingSeats() &^ w.TeamSeats(seat)).All() {
		consider(w.Heroes[id].Pos)
	}
	for e := range aiming.VisibleEnemies(w) {
		consider(e.Pos)
	}
	return controls
}
