package hud

import (
	"image"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
)

const (
	evolutionDuration = 5 * fixed.Second
	// evolutionStep is the time from the weapon to its passive, and from that to the evolution.
	evolutionStep = fixed.Second / 4
)

// evolutionBanner shows a weapon, its passive and what they have become, to whoever shares the view with their hero. It stops
// nobody. Evolutions take turns, and wait while the world does.
type evolutionBanner struct {
	queue []evolution
	age   fixed.Ticks // of the first
}

type evolution struct {
	seat   world.SeatID
	weapon data.AutoWeaponID
}

func (b *evolutionBanner) update(ctx context, t *tick) {
	for _, e := range t.events {
		if e.Kind == world.WeaponEvolved && (ctx.sharedViewSeats() | ctx.Seat.AsSet()).Has(e.Seat) {
			b.queue = append(b.queue, evolution{e.Seat, e.AutoWeapon})
		}
	}
	if len(b.queue) == 0 || ctx.worldWaits() || b.waitsForChest(ctx) {
		return
	}
	t.shared.busyUntil = max(t.shared.busyUntil, ctx.Canvas.Now+fadeDuration)
	if b.age += t.elapsed; b.age >= evolutionDuration {
		b.queue, b.age = b.queue[1:], 0
	}
}

// waitsForChest keeps the banner from giving away a chest's contents, and from taking the room of its strip.
func (b *evolutionBanner) waitsForChest(ctx context) bool {
	return ctx.View.Confirmed.Heroes[b.queue[0].seat].Chest.IsOpen()
}

func (b *evolutionBanner) draw(ctx context, f *drawSpace) {
	const padding, maxWidth, signWidth = 4, 280, 9
	if len(b.queue) == 0 || b.waitsForChest(ctx) {
		return
	}
	c, rules := ctx.Canvas, ctx.View.Confirmed.Rules
	evolved, width := &rules.AutoWeapons[b.queue[0].weapon], min(f.notices.Dx(), maxWidth)
	description := i18n.Content(evolved.Description)
	height := min(largeIconSize+2*padding+1+c.ParagraphHeight(canvas.Body, width-2*padding, description), f.notices.Dy()-1)
	if height < largeIconSize+2*padding || width < maxWidth*3/4 { // the feed still reports it
		return
	}
	banner := canvas.Centered(canvas.CutTop(&f.notices, height+1), width, height)
	c.Opacity = min(tickFraction(b.age, popDuration), tickFraction(evolutionDuration-b.age, fadeDuration), ctx.panelOpacity(banner))
	c.DrawRaisedTile(banner, canvas.Fade(canvas.Mix(canvas.Dark, assets.Arcane[0], 0.55), 0.9), canvas.Gold)
	c.DrawCorners(banner.Inset(-2), canvas.Mix(canvas.Gold, canvas.Bright, c.Pulse(fixed.Second)))
	box := banner.Inset(padding)
	row := canvas.CutTop(&box, largeIconSize)
	for i, part := range [...]struct{ look, sign string }{
		{rules.AutoWeapons[evolved.EvolvesFrom.ID].Look, "+"}, {rules.Passives[evolved.EvolvesWith.ID].Look, "="},
	} {
		icon, sign := canvas.Centered(canvas.CutLeft(&row, smallIconSize), smallIconSize, smallIconSize), canvas.CutLeft(&row, signWidth+2)
		if age := b.age - fixed.Ticks(i)*evolutionStep; age >= 0 {
			chestGain{look: part.look}.drawIcon(c, icon, tickFraction(age, popDuration))
			c.DrawText(sign, canvas.Heading.WithColor(canvas.Gold).Centered(), part.sign)
		}
	}
	if b.age >= 2*evolutionStep {
		canvas.CutTop(&box, 1)
		detail := i18n.T("build.evolved_from", msg.Content(rules.AutoWeapons[evolved.EvolvesFrom.ID].Name), msg.Content(rules.Passives[evolved.EvolvesWith.ID].Name))
		if box.Dy() < canvas.LineHeight { // the icons already say what it came from
			detail = description
		}
		b.drawResult(ctx, row, evolved, detail)
		c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Bright).Centered(), c.Shorten(box, description))
	}
}

func (b *evolutionBanner) drawResult(ctx context, row image.Rectangle, evolved *data.AutoWeapon, detail string) {
	c, icon := ctx.Canvas, canvas.CutLeft(&row, largeIconSize)
	c.DrawRaisedTile(icon, canvas.Mix(canvas.Gold, assets.Arcane[1], tickFraction(b.age-2*evolutionStep, 2*popDuration)), canvas.Gold)
	drawRays(c, canvas.Center(icon), largeIconSize, canvas.Gold)
	c.DrawSpriteWith(icon, canvas.SpriteOptions{Name: "icon/" + evolved.Look, Zoom: 2})
	canvas.CutLeft(&row, 2*margin)
	title := i18n.T("feed.evolution_title")
	if ctx.sharesView() {
		title = i18n.T("feed.evolution_title_of", ctx.seatName(b.queue[0].seat))
	}
	line := canvas.CutTop(&row, canvas.LineHeight+1)
	c.DrawText(line, canvas.Body.WithColor(assets.Arcane[2]), c.Shorten(line, title))
	c.DrawText(canvas.CutTop(&row, 13), canvas.Heading.WithColor(canvas.Gold), i18n.Upper(i18n.Content(evolved.Name)))
	c.DrawText(row, canvas.Body.WithColor(canvas.Plain), c.Shorten(row, detail))
}
