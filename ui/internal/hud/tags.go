package hud

import (
	"image"
	"image/color"
	"slices"

	"altair/assets"
	"altair/data"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

// Distances from a hero's or a ping's position.
const (
	heroHalfWidth      = 12
	heroHeight         = 28
	nameTagOffset      = 14
	speechBubbleOffset = 36
	pingLabelOffset    = 18
)

// tagLayout is the boxes that a tag must avoid.
type tagLayout []image.Rectangle

func (r *tagLayout) overlaps(box image.Rectangle) bool { return slices.ContainsFunc(*r, box.Overlaps) }

// reserve moves a box down until it is clear, and makes later ones avoid it.
func (r *tagLayout) reserve(box image.Rectangle) image.Rectangle {
	for r.overlaps(box) {
		box = box.Add(image.Pt(0, 1))
	}
	*r = append(*r, box)
	return box
}

func heroSpriteBox(at image.Point) image.Rectangle {
	return image.Rect(at.X-heroHalfWidth, at.Y-heroHeight, at.X+heroHalfWidth, at.Y+nameTagOffset)
}

// drawNameTags puts names and status effects under heroes, labels under pings, and quick chat over whoever said it.
func drawNameTags(ctx context, _ *drawSpace) {
	w := ctx.View.World
	team := (w.SeatsOnMap() | w.WispSeats()) & w.TeamSeats(ctx.Seat)
	var area tagLayout
	if team.Has(ctx.Seat) {
		area.reserve(heroSpriteBox(ctx.worldToCanvas(ctx.View.HeroPos(ctx.Seat))))
		drawNameTag(ctx, &area, ctx.Seat)
	}
	for id := range (team &^ ctx.Seat.AsSet()).All() {
		drawNameTag(ctx, &area, id)
	}
	for id, ping := range teamPings(w, ctx.Seat) {
		c, text := ctx.Canvas, i18n.T(pingKinds[ping.Kind].label)
		at := ctx.worldToCanvas(ping.Pos).Add(image.Pt(0, pingLabelOffset))
		box := area.reserve(canvas.BoxAround(at, c.TextWidth(canvas.Body, text)+margin, statusLabelHeight))
		c.Darken(box)
		c.DrawText(box, canvas.Body.WithColor(canvas.Mix(pingColor(c, w, id, ping), canvas.Bright, 0.35)).Centered(), text)
	}
	for id := range team.All() {
		if w.Tick < w.Seats[id].Signals.ChatUntil {
			at := ctx.worldToCanvas(ctx.View.HeroPos(id)).Sub(image.Pt(0, speechBubbleOffset))
			drawSpeechBubble(ctx.Canvas, at, widget.HeroColor(ctx.Canvas, w, id), quickChatText(w, id))
		}
	}
}

// drawNameTag shows a hero's name and status effects. The hero in the middle of the view needs no name.
func drawNameTag(ctx context, area *tagLayout, id world.SeatID) {
	c, w := ctx.Canvas, ctx.View.World
	at, list := ctx.worldToCanvas(ctx.View.HeroPos(id)), statusLabels(w, &w.Heroes[id])
	if w.Heroes[id].SteppedAway {
		list = append(list, statusLabel{i18n.T("hud.stepped_away"), canvas.Info})
	}
	name, nameHeight := "", 0
	if (id != ctx.Seat || ctx.sharesView()) && !w.Heroes[id].Wisp.IsFollowing {
		name, nameHeight = widget.SeatName(&w.Seats[id]), canvas.LineHeight+1
	}
	width := c.TextWidth(canvas.Body, name) + margin
	for _, label := range list {
		width = max(width, label.width(c))
	}
	box := canvas.Box(at.X-width/2, at.Y+nameTagOffset, width, nameHeight+len(list)*statusLabelHeight)
	if len(list) == 0 && (name == "" || area.overlaps(box) || ctx.isBehindOwnHero(id)) {
		return // a name pushed aside would label the wrong hero, and the seat's marker still tells them apart
	}
	box = area.reserve(box)
	if name != "" {
		c.Fill(canvas.Box(box.Min.X, box.Min.Y, width, nameHeight), canvas.Fade(canvas.Dark, 0.6))
		if ctx.Voices.Audible().Has(id) {
			widget.DrawSpeakingIcon(c, canvas.Box(box.Max.X+1, box.Min.Y, widget.GlyphSize, nameHeight))
		}
	}
	style := canvas.Body.WithColor(widget.NameColor(c, w, id)).Centered()
	c.DrawText(canvas.CutTop(&box, nameHeight), style, name)
	for _, label := range list {
		label.draw(c, canvas.CutTop(&box, statusLabelHeight))
	}
}

// isBehindOwnHero reports whether a teammate's name would seem to be that of the player's own hero.
func (ctx context) isBehindOwnHero(id world.SeatID) bool {
	offset := ctx.worldToCanvas(ctx.View.HeroPos(id)).Sub(ctx.worldToCanvas(ctx.View.HeroPos(ctx.Seat)))
	return id != ctx.Seat && !ctx.sharesView() && ctx.View.World.SeatsOnMap().Has(ctx.Seat) &&
		offset.In(canvas.BoxAround(image.Point{}, 2*heroHalfWidth, 2*heroHalfWidth))
}

func quickChatText(w *world.World, id world.SeatID) string {
	text, _ := w.Rules.QuickChat.Message(w.Seats[id].Signals.Chat)
	return i18n.Content(text)
}

func drawSpeechBubble(c *canvas.Canvas, at image.Point, border color.RGBA, text string) {
	bubble := canvas.BoxAround(at, c.TextWidth(canvas.Body, text)+10, 13)
	c.DrawRaisedTile(bubble, canvas.Dark, border)
	for row := range 3 {
		c.Fill(canvas.Box(at.X-2+row, bubble.Max.Y+row, 5-2*row, 1), border)
	}
	c.DrawText(bubble, canvas.Body.WithColor(canvas.Bright).Centered(), text)
}

const statusLabelHeight = canvas.LineHeight + 2

// statusLabel names a status effect, which would otherwise feel like lag or a bug.
type statusLabel struct {
	name  string
	color color.RGBA
}

func statusLabels(w *world.World, hero *world.Hero) (list []statusLabel) {
	if hero.Stunned {
		list = append(list, statusLabel{i18n.T("hud.stunned"), canvas.Gold})
	}
	if hero.Silenced {
		list = append(list, statusLabel{i18n.T("hud.silenced", w.RealSeconds(hero.Statuses().Get(data.Silenced).Remaining)), canvas.Info})
	}
	if slow := hero.Statuses().Get(data.Hexed).Amount; slow > 0 {
		list = append(list, statusLabel{i18n.T("hud.hexed", slow.MulDiv(100, 1).Floor()), assets.Arcane[2]})
	}
	return list
}

func (label statusLabel) width(c *canvas.Canvas) int { return c.TextWidth(canvas.Body, label.name) + 8 }

func (label statusLabel) draw(c *canvas.Canvas, line image.Rectangle) {
	box := canvas.Centered(line, label.width(c), statusLabelHeight)
	c.DrawRaisedTile(box, canvas.Fade(canvas.Dark, 0.85), canvas.Mix(canvas.Dark, label.color, 0.6))
	c.DrawText(box, canvas.Body.WithColor(label.color).Centered(), label.name)
}
