package hud

import (
	"image/color"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
)

const announcementDuration = 2 * fixed.Second

// announcement is a title above a line of detail.
type announcement struct {
	title, detail msg.Message
	color         color.RGBA
}

// announcer announces the phases of a match: the warm-up, the start, and each wave and the break after it.
type announcer struct {
	latest announcement
	until  fixed.Ticks
}

func (a *announcer) update(ctx context, t *tick) {
	w := ctx.View.Confirmed
	for _, e := range t.events {
		switch wave := int(e.Amount.Floor()); {
		case e.Kind == world.WarmUpEnded && !w.Mode().HasWaves():
			a.latest = announcement{msg.New("match.fight"), goalText(w), canvas.Gold}
		case e.Kind != world.WaveStarted:
			continue
		case wave == len(w.Mode().Waves.List):
			a.latest = announcement{msg.New("match.last_wave"), msg.New("match.last_wave_detail"), canvas.Bad}
		default:
			a.latest = announcement{msg.New("match.wave", wave), msg.New("match.wave_detail"), canvas.Gold}
		}
		a.until = ctx.Canvas.Now + announcementDuration
	}
}

// goalText says how the match is won.
func goalText(w *world.World) msg.Message {
	switch waves := len(w.Mode().Waves.List); {
	case w.Mode().HasCrystal():
		return msg.New("match.goal_crystal", waves)
	case w.Mode().Goal == data.ClearWaves:
		return msg.New("match.goal_waves", waves)
	case w.Run.ScoreLimit > 0:
		return msg.New("match.goal_score", w.Run.ScoreLimit)
	}
	return msg.New("match.goal_highest")
}

// current returns the announcement to show. Its opacity is 0 if there is none.
func (a *announcer) current(w *world.World, now fixed.Ticks) (_ announcement, opacity float64) {
	switch wave := w.Run.Wave; {
	case w.Run.WarmUpTimer > 0:
		title := msg.New("match.starts_in", w.RealSeconds(w.Run.WarmUpTimer))
		return announcement{title, msg.New("match.warm_up_detail", goalText(w)), canvas.Info}, 1
	case wave.BreakTimer > 0 && wave.Number > 0 && int(wave.Number) < len(w.Mode().Waves.List):
		detail := msg.New("match.next_wave_in", w.RealSeconds(wave.BreakTimer))
		return announcement{msg.New("match.wave_cleared", wave.Number), detail, canvas.Good}, 1
	}
	return a.latest, tickFraction(a.until-now, fadeDuration)
}

func (a *announcer) draw(ctx context, f *drawSpace) {
	if current, opacity := a.current(ctx.View.Confirmed, ctx.Canvas.Now); opacity > 0 {
		drawAnnouncement(ctx, f, i18n.Text(current.title), i18n.Text(current.detail), current.color, opacity)
	}
}

// drawAnnouncement shows only the title if there is little room.
func drawAnnouncement(ctx context, f *drawSpace, title, detail string, clr color.RGBA, opacity float64) {
	const tall, short, padding = 34, 13, 10
	c, area, font := ctx.Canvas, &f.notices, canvas.Display
	if area.Dy() <= short {
		return
	}
	titleHeight, detailHeight := 22, c.ParagraphHeight(canvas.Body, area.Dx(), detail)+3
	if area.Dy() < 2*tall || c.TextWidth(font, title)+padding > area.Dx() {
		font, detail, titleHeight, detailHeight = canvas.Heading, "", short, 0
	}
	width := min(max(c.TextWidth(font, title), c.TextWidth(canvas.Body, detail))+2*padding, area.Dx())
	box := canvas.Centered(canvas.CutTop(area, titleHeight+detailHeight+1), width, titleHeight+detailHeight)
	c.Opacity = min(opacity, ctx.sharedViewOpacity(box))
	c.Fill(box, canvas.Fade(canvas.Dark, 0.6))
	c.DrawCorners(box, clr)
	c.DrawText(canvas.CutTop(&box, titleHeight), font.WithColor(clr).Centered(), title)
	c.DrawText(box, canvas.Body.WithColor(canvas.Bright).Centered(), detail)
}
