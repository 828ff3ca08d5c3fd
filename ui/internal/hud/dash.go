package hud

import (
	"image"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

const (
	// dashBuffer is how long a press asks for the dash, in the world's ticks. The session cannot miss a tap that lasts so long,
	// and one that comes just before the dash has recharged still counts.
	dashBuffer fixed.Ticks = 6
	// dashQuietTime is how long the dash's control must rest, once the world has stopped, before it does anything else.
	dashQuietTime = fixed.Second / 2
)

// dashControl reads the hero's dash in a game with cards. Its control may also take a card, reroll or accept, as a pad's
// does by default. A player who dashes in a panic must do none of those by accident, so:
//
//   - While the fight goes on, the control dashes. For its other use, the player holds chordModifier too.
//   - While the world waits for the player, it has only its other use, once it has been left alone for dashQuietTime.
type dashControl struct {
	until      fixed.Ticks // by the world's tick
	quietUntil fixed.Ticks // by the canvas's clock
}

// dashAction is the action that dashes in a game with cards, on a player's device.
func dashAction(keys *input.Reader) action.Action {
	if keys.Bindings[action.CouchDash].Key != action.None {
		return action.CouchDash
	}
	return action.Dash
}

// dashesByThumb reports whether the player's device has a second key for the dash, which also accepts.
func dashesByThumb(keys *input.Reader) bool {
	return !keys.OnPad() && keys.Bindings.ActionsFor(action.ThumbDashKey).Has(dashAction(keys))
}

// DashPrompt names what to press to dash in a game with cards: the player's own choice, or else the key that is easiest
// to press while moving.
func DashPrompt(keys *input.Reader) string {
	if dashesByThumb(keys) && keys.Bindings[action.Dash].Key == action.DefaultBindings()[action.Dash].Key {
		return keys.ControlName(action.ThumbDashKey)
	}
	return keys.Prompt(dashAction(keys))
}

// actionsSharingDash is the other actions of the dash's control.
func actionsSharingDash(keys *input.Reader) action.Set {
	dash := dashAction(keys)
	if control := keys.Bindings.Effective(dash).ForDevice(keys.OnPad()); control != action.None {
		return keys.Bindings.ActionsFor(control) &^ action.SetOf(dash)
	}
	return 0
}

// chordModifier is an action that is harmless to hold, and that the player's device has a control for.
func chordModifier(keys *input.Reader) action.Action {
	if keys.Bindings[action.FindParty].ForDevice(keys.OnPad()) == action.None {
		return action.BuildPanel
	}
	return action.FindParty
}

// CardPrompt names what to press for an action on the cards. Only with other players does the fight go on around them.
func CardPrompt(keys *input.Reader, w *world.World, act action.Action) string {
	if w.HasHeroDash() && w.HumanSeats().Count() > 1 && actionsSharingDash(keys).Has(act) {
		return i18n.T("key.chord", keys.Prompt(chordModifier(keys)), keys.Prompt(act))
	}
	return keys.Prompt(act)
}

func cardPrompt(ctx context, act action.Action) string {
	return CardPrompt(ctx.Keys, ctx.View.Confirmed, act)
}

// takePress decides what a press of the dash's control means, before any element sees it.
func (d *dashControl) takePress(ctx context, t *tick) {
	now, waits := ctx.Canvas.Now, ctx.worldWaits()
	if !waits {
		d.quietUntil = now + dashQuietTime
	}
	if !t.in.Pressed.Has(dashAction(ctx.Keys)) || !ctx.View.Confirmed.HasHeroDash() {
		return
	}
	shared := actionsSharingDash(ctx.Keys) & (action.CardActions | action.CardOptionActions | action.SetOf(action.Accept))
	if dashesByThumb(ctx.Keys) {
		shared |= action.SetOf(action.Accept)
	}
	switch {
	case waits && now >= d.quietUntil: // left to the cards or the chest
	case waits:
		d.quietUntil = now + dashQuietTime
		t.in.Pressed &^= shared
	case ctx.wheelOpen && shared&action.CardActions != 0: // it picks a message
	case ctx.ownHero().Offer.IsOpen() && shared&^action.SetOf(action.Accept) != 0 && t.in.Held.Has(chordModifier(ctx.Keys)): // the chord
	case !ctx.ownHero().Alive() && !ctx.hasWisp(): // there is nothing to dash from. A wisp chills instead.
	default:
		d.until = ctx.View.World.Tick + dashBuffer
		t.in.Pressed &^= shared
	}
}

func (d *dashControl) buttons(ctx context) world.Buttons {
	// The tick can jump back, after a change of host or on rejoining, and an old press must not count again.
	if left := d.until - ctx.View.World.Tick; left > 0 && left <= 2*dashBuffer {
		return world.Dashing
	}
	return 0
}

// dashCharge goes from 0 to 1 as the hero's dash recharges.
func dashCharge(hero *world.Hero) float64 {
	return 1 - tickFraction(hero.Cooldowns[data.DashSlot], hero.CooldownTotals[data.DashSlot])
}

// drawDashTile draws the dash's recharge, under its key.
func drawDashTile(ctx context, box image.Rectangle, hero *world.Hero) {
	if tile := drawRechargeTile(ctx, box, "icon/dash", dashCharge(hero), hero.Alive()); hero.Seat == ctx.Seat {
		drawDashKey(ctx, box, tile)
	}
}

// drawRechargeTile draws a tile that fills up, at the bottom of a box, and returns its place.
func drawRechargeTile(ctx context, box image.Rectangle, sprite string, charge float64, isUsable bool) image.Rectangle {
	const side = 26
	c := ctx.Canvas
	tile, icon := canvas.Box(canvas.Center(box).X-side/2, box.Max.Y-side, side, side), canvas.SpriteOptions{Name: sprite}
	if charge < 1 || !isUsable {
		widget.DrawTile(c, tile, false)
		inner := tile.Inset(1)
		c.Fill(canvas.CutBottom(&inner, int(charge*float64(inner.Dy()))), assets.Frost[0])
		icon.Tint = canvas.Muted
	} else {
		c.DrawRaisedTile(tile, assets.Night[3], canvas.Info)
	}
	c.DrawSpriteWith(tile, icon)
	return tile
}

func drawDashKey(ctx context, box, tile image.Rectangle) {
	const capHeight = 11
	c, line := ctx.Canvas, canvas.Box(box.Min.X, tile.Min.Y-capHeight+2, box.Dx(), capHeight)
	key := c.Shorten(canvas.Centered(line, line.Dx()-2, capHeight), DashPrompt(ctx.Keys))
	widget.DrawKeyCap(c, canvas.Centered(line, min(widget.KeyCapWidth(c, key), line.Dx()), capHeight), key)
}

// drawDashBars shows the recharge at the feet of each hero or wisp in the view, where their players are looking.
func drawDashBars(ctx context, _ *drawSpace) {
	w := ctx.View.World
	for id := range ((ctx.sharedViewSeats() | ctx.Seat.AsSet()) & (w.LivingSeats() | w.WispSeats())).All() {
		charge := dashCharge(&w.Heroes[id])
		if w.WispSeats().Has(id) {
			charge = chillCharge(w, id)
		}
		if charge < 1 && w.HasHeroDash() {
			at := ctx.worldToCanvas(ctx.View.HeroPos(id)).Add(image.Pt(0, nameTagOffset-3))
			ctx.Canvas.DrawBar(canvas.BoxAround(at, 18, 4), charge, canvas.Info)
		}
	}
}
