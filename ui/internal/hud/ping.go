package hud

import (
	"image"
	"image/color"
	"iter"
	"math"

	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

const (
	rateLimitNoticeDuration = fixed.Second * 3 / 2
	// stickPingDistance is how far ahead of the hero a ping aimed with a stick lands, in pixels. It is well within the view.
	stickPingDistance = 200 * fixed.One
)

// pingControl is the ping button: a tap pings a position, and a hold opens the quick-chat wheel.
type pingControl struct {
	button           input.TapOrHold
	wheel            *chatWheel // nil while closed
	dangerUntil      fixed.Ticks
	rateLimitedUntil fixed.Ticks
}

func (p *pingControl) update(ctx context, t *tick) {
	switch p.button.Update(t.in.Held.Has(action.Ping)) {
	case input.Tapped:
		// A second tap only changes the first ping, so it isn't rate limited.
		if ctx.Canvas.Now < p.dangerUntil || p.checkRateLimit(ctx) {
			ctx.Send(world.Command{Kind: world.PlacePing, Pos: pingTarget(ctx, t.in)})
			p.dangerUntil = ctx.Canvas.Now + ctx.View.World.Rules.Pings.DoubleTap
		}
	case input.HoldBegan:
		p.openWheel(ctx, t.in)
	case input.HoldEnded:
		p.closeWheel(ctx)
	}
	if p.wheel != nil {
		if cards := ctx.cards.area; !cards.Empty() {
			p.wheel.center.Y = min(p.wheel.center.Y, cards.Min.Y-margin-wheelHeight/2)
		}
		if before := p.wheel.choice; p.wheel.update(t.in) {
			p.closeWheel(ctx)
		} else if p.wheel.choice != before {
			ctx.Sounds.Play(cue.Move)
		}
	}
	t.shared.wheelOpen = p.wheel != nil
}

// pingTarget is where a ping lands. With no mouse or stick to aim it, that is a downed teammate or a boss in view.
// Failing that, it is ahead of the hero on a pad, or at the hero on a keyboard.
func pingTarget(ctx context, in *input.State) fixed.Vec {
	w, focus := ctx.View.World, ctx.focus
	hero := &w.Heroes[focus.Follow]
	switch {
	case in.PointerInUse && !in.OnPad:
		return ctx.canvasToWorld(in.Pointer)
	case focus.FreeCamera != nil:
		return *focus.FreeCamera
	case in.Aim != fixed.Vec{}:
		return pingTargetAlong(w, hero.Pos, in.Aim.Angle())
	}
	if downed := w.NearestHero(w.HeroesWhere((*world.Hero).Downed)&w.TeamSeats(hero.Seat), hero.Pos); downed != nil {
		return downed.Pos
	}
	for _, boss := range activeBosses(w) {
		if w.IsInView(hero, boss.Pos, 0) {
			return boss.Pos
		}
	}
	if in.OnPad {
		return hero.Pos.Add(hero.Facing.Vec(stickPingDistance))
	}
	return hero.Pos
}

// pingTargetAlong is a downed hero or a boss roughly in that direction, or else the ground ahead. A stick
// gives no distance.
func pingTargetAlong(w *world.World, from fixed.Vec, direction fixed.Angle) fixed.Vec {
	isInDirection := func(pos fixed.Vec) bool {
		distance := pos.Sub(from).Len()
		return from.Add(direction.Vec(distance)).Sub(pos).Len() < distance/3
	}
	for id := range w.HeroesWhere((*world.Hero).Downed).All() {
		if isInDirection(w.Heroes[id].Pos) {
			return w.Heroes[id].Pos
		}
	}
	for _, boss := range activeBosses(w) {
		if isInDirection(boss.Pos) {
			return boss.Pos
		}
	}
	return from.Add(direction.Vec(stickPingDistance))
}

// checkRateLimit reports whether the player may ping or chat now, and tells them if not.
func (p *pingControl) checkRateLimit(ctx context) bool {
	if ctx.View.World.CanPingOrChat(ctx.Seat) {
		return true
	}
	p.rateLimitedUntil = ctx.Canvas.Now + rateLimitNoticeDuration
	ctx.Sounds.Play(cue.Error)
	return false
}

func (p *pingControl) openWheel(ctx context, in *input.State) {
	window := ctx.Canvas.Bounds()
	box := canvas.Centered(window, wheelWidth, wheelHeight)
	if in.PointerInUse && !in.OnPad {
		box = canvas.ClampBox(canvas.BoxAround(in.Pointer, wheelWidth, wheelHeight), window)
	}
	messages := ctx.View.World.Rules.QuickChat.Messages
	p.wheel = &chatWheel{messages: messages[:min(len(messages), action.NumberCount)], center: canvas.Center(box), choice: noChoice}
}

func (p *pingControl) closeWheel(ctx context) {
	if p.wheel != nil && p.wheel.choice != noChoice && p.checkRateLimit(ctx) {
		ctx.Send(world.Command{Kind: world.QuickChat, Value: uint8(p.wheel.choice)})
	}
	p.wheel = nil
}

func (p *pingControl) draw(ctx context, _ *drawSpace) {
	c := ctx.Canvas
	if p.wheel != nil {
		p.wheel.draw(c, ctx.Keys)
	}
	if c.Now < p.rateLimitedUntil {
		line := canvas.Centered(c.Bounds(), c.Bounds().Dx(), widget.BannerHeight).Sub(image.Pt(0, speechBubbleOffset))
		c.AllowTextOverlap(func() { newBanner("glyph/clock", canvas.Gold, "hud.too_many_pings").Draw(c, line) })
	}
}

// teamPings yields each active ping of a seat's team, with who placed it.
func teamPings(w *world.World, own world.SeatID) iter.Seq2[world.SeatID, *world.Ping] {
	return func(yield func(world.SeatID, *world.Ping) bool) {
		for id := range w.TeamSeats(own).All() {
			for i := range w.Seats[id].Signals.Pings {
				if ping := &w.Seats[id].Signals.Pings[i]; ping.Kind != world.NoPing && !yield(id, ping) {
					return
				}
			}
		}
	}
}

// pingKinds has the sprite of each kind of ping, and what it says.
var pingKinds = map[world.PingKind]struct {
	icon  string
	label msg.ID
}{
	world.PingHere:   {"mark/ping-here", "hud.ping_here"},
	world.PingFocus:  {"mark/ping-focus", "hud.ping_focus"},
	world.PingBoss:   {"mark/ping-boss", "hud.ping_boss"},
	world.PingHelp:   {"mark/ping-help", "hud.ping_help"},
	world.PingGrab:   {"mark/ping-grab", "hud.ping_grab"},
	world.PingDanger: {"mark/ping-danger", "hud.ping_danger"},
}

func pingColor(c *canvas.Canvas, w *world.World, by world.SeatID, ping *world.Ping) color.RGBA {
	if ping.Kind == world.PingDanger {
		return canvas.Bad
	}
	return widget.HeroColor(c, w, by)
}

const (
	wheelRadius     = 62
	wheelAspect     = 1.5 // messages are wider than tall, so they are placed on an ellipse
	wheelItemWidth  = 88
	wheelItemHeight = 19
	wheelWidth      = 2*wheelRadius*3/2 + wheelItemWidth
	wheelHeight     = 2*wheelRadius + wheelItemHeight
	wheelDeadZone   = 14
)

// chatWheel is the quick-chat menu. Its messages go clockwise from the top.
type chatWheel struct {
	messages       []string
	center         image.Point
	choice         int
	usingMoveInput bool // the player has pressed a new direction since it opened
}

// update reports whether the choice is final. It consumes the number key or click that confirms it,
// which would otherwise pick a card as well.
func (w *chatWheel) update(in *input.State) bool {
	// A pad has too few buttons to pick messages by number, and needs those buttons for the cards.
	if number, pressed := in.Pressed.LowestNumber(len(w.messages)); pressed && !in.OnPad {
		w.choice = number
		return in.Consume(action.ForNumberKey(number))
	}
	if direction := w.inputDirection(in); direction != (fixed.Vec{}) {
		w.choice = w.itemInDirection(direction.X.Float(), direction.Y.Float())
	}
	if offset := in.Pointer.Sub(w.center); in.PointerMoved {
		x, y := float64(offset.X)/wheelAspect, float64(offset.Y)
		if w.choice = w.itemInDirection(x, y); math.Hypot(x, y) < wheelDeadZone {
			w.choice = noChoice
		}
	}
	return in.Consume(action.Click)
}

// inputDirection is the direction that the player chooses in this tick, or zero. It ignores a key or stick that was
// already held when the wheel opened, and the release of one key of a diagonal.
func (w *chatWheel) inputDirection(in *input.State) fixed.Vec {
	fresh := in.Pressed.Direction() != fixed.Vec{}
	w.usingMoveInput = (w.usingMoveInput || fresh) && in.Aim == fixed.Vec{}
	if w.usingMoveInput && (fresh || in.OnPad) {
		return in.Move
	}
	return in.Aim
}

func (w *chatWheel) itemInDirection(x, y float64) int {
	count := len(w.messages)
	if count == 0 || x == 0 && y == 0 {
		return noChoice
	}
	return sectorOf(math.Atan2(x, -y), count)
}

// sectorOf is which of count equal sectors an angle is in. The first is centred on 0.
func sectorOf(angle float64, count int) int {
	return (int(math.Round(angle/(2*math.Pi)*float64(count))) + count) % count
}

func (w *chatWheel) draw(c *canvas.Canvas, keys *input.Reader) {
	for i, message := range w.messages {
		angle := 2*math.Pi*float64(i)/float64(len(w.messages)) - math.Pi/2
		offset := polarToPoint(angle, wheelRadius)
		// Squaring spaces the rows evenly, so that the diagonals clear the top and the bottom.
		offset = image.Pt(int(float64(offset.X)*wheelAspect), offset.Y*max(offset.Y, -offset.Y)/wheelRadius)
		box, clr := canvas.BoxAround(w.center.Add(offset), wheelItemWidth, wheelItemHeight), canvas.Plain
		arrow := canvas.SpriteOptions{Name: "mark/arrow", Tint: canvas.Fade(canvas.Muted, 0.6), Rotation: angle}
		if i == w.choice {
			box, clr, arrow.Tint = box.Inset(-1), canvas.Gold, canvas.Gold
		}
		c.DrawSpriteWith(canvas.BoxAround(w.center.Add(polarToPoint(angle, 24)), 0, 0), arrow)
		widget.DrawTile(c, box, i == w.choice)
		box = canvas.Centered(box, box.Dx()-8, box.Dy())
		if key := keys.Prompt(action.ForNumberKey(i)); !keys.OnPad() {
			widget.DrawKeyCap(c, canvas.CutLeft(&box, widget.KeyCapWidth(c, key)), key)
		}
		c.DrawText(box, canvas.Body.WithColor(clr).Centered(), i18n.Content(message))
	}
}
