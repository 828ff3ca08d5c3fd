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

const (
	headlineDuration     = 3 * fixed.Second
	announcementDuration = 2 * fixed.Second
)

// announcement is a title above a line of detail.
type announcement struct {
	title, detail msg.Message
	color         color.RGBA
}

// headline announces an event that changes how the player should fight. Unlike the feed, it is where the
// player is looking, and shows one event at a time.
type headline struct {
	announcement
	icon  string
	until fixed.Ticks
}

func (h *headline) update(ctx context, t *tick) {
	show := func(icon string, clr color.RGBA, title, detail msg.Message) {
		*h = headline{announcement{title, detail, clr}, icon, ctx.Canvas.Now + headlineDuration}
		t.shared.busyUntil = max(t.shared.busyUntil, h.until)
	}
	for _, e := range t.events {
		icon, news, isStageEvent := stageEventHeadline(ctx, &e)
		switch rules := ctx.View.Confirmed.Rules; {
		case isStageEvent:
			show(icon, news.color, news.title, news.detail)
		case e.Kind == world.MinionsRaised && e.Seat == ctx.Seat:
			icon := "icon/" + rules.AutoWeapons[e.AutoWeapon].Look
			show(icon, canvas.Good, msg.New("feed.army_title"), msg.New("feed.army_detail", e.Amount.Floor()))
		case e.Kind == world.TideWarned:
			show("icon/tide", canvas.Gold, msg.New("water.tide_title"), msg.New("water.tide_detail"))
		case e.Kind == world.PhylacteryBroken:
			title, detail := phylacteryNews(e.Amount.Floor())
			show("glyph/shield", canvas.Good, title, detail)
		case e.Kind == world.WeakPointBroken:
			show("glyph/heart", canvas.Gold, msg.New("feed.shell_broken_title"), msg.New("feed.staggered_detail"))
		case e.Kind == world.BossKilled: // any advice on the fight is out of date
			h.until = 0
		case e.Kind == world.FormationSpawned && e.Seat == ctx.Seat && !h.isShown(ctx):
			title, detail := formationWarning(&e)
			show("glyph/skull", canvas.Bad, title, detail)
		case e.Kind == world.BossStaggered:
			show("face/"+rules.Enemies[e.Enemy].Look, canvas.Gold, msg.New("feed.staggered_title"), msg.New("feed.staggered_detail"))
		case e.Kind == world.ClearEarned:
			show("glyph/crown", canvas.Gold, msg.New("feed.survived_title"), msg.New("feed.survived_detail"))
		}
	}
}

func (h *headline) isShown(ctx context) bool { return ctx.Canvas.Now < h.until }

// formationWarning names a formation, and says where it comes from if it has a side.
func formationWarning(e *world.Event) (title, detail msg.Message) {
	from := [...]msg.ID{"feed.from_left", "feed.from_top", "feed.from_right", "feed.from_bottom"}[e.Heading/fixed.QuarterTurn]
	switch data.FormationShape(e.Amount.Floor()) {
	case data.Wall:
		return msg.New("feed.wall_title"), msg.New("feed.wall_detail", msg.New(from))
	case data.Stampede:
		return msg.New("feed.stampede_title"), msg.New("feed.stampede_detail", msg.New(from))
	case data.Pincer:
		return msg.New("feed.pincer_title"), msg.New("feed.pincer_detail")
	case data.SpiralArm:
		return msg.New("feed.spiral_title"), msg.New("feed.spiral_detail")
	default:
		return msg.New("feed.ring_title"), msg.New("feed.ring_detail")
	}
}

func (h *headline) draw(ctx context, f *drawSpace) {
	const iconWidth, frameHeight = 26, 19
	c := ctx.Canvas
	if c.Now >= h.until {
		return
	}
	title, detail := i18n.Upper(i18n.Text(h.title)), i18n.Text(h.detail)
	width := min(iconWidth+max(c.TextWidth(canvas.Heading, title), c.TextWidth(canvas.Body, detail))+2*margin, f.notices.Dx())
	height := frameHeight + c.ParagraphHeight(canvas.Body, width-iconWidth-margin, detail)
	if height >= f.notices.Dy() {
		return
	}
	box := canvas.Centered(canvas.CutTop(&f.notices, height+1), width, height)
	c.Opacity = min(tickFraction(h.until-c.Now, fadeDuration), ctx.panelOpacity(box))
	c.DrawRaisedTile(box, canvas.Fade(canvas.Dark, 0.85), h.color)
	c.DrawSprite(canvas.CutLeft(&box, iconWidth), h.icon)
	canvas.CutTop(&box, 3)
	canvas.CutRight(&box, margin)
	c.DrawText(canvas.CutTop(&box, 12), canvas.Heading.WithColor(h.color), title)
	c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Bright), detail)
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

// draw shows only the title if there is little room.
func (a *announcer) draw(ctx context, f *drawSpace) {
	const tall, short, padding = 34, 13, 10
	c, area := ctx.Canvas, &f.notices
	current, opacity := a.current(ctx.View.Confirmed, c.Now)
	if opacity == 0 || area.Dy() <= short {
		return
	}
	title, detail, font := i18n.Text(current.title), i18n.Text(current.detail), canvas.Display
	titleHeight, detailHeight := 22, c.ParagraphHeight(canvas.Body, area.Dx(), detail)+3
	if area.Dy() < 2*tall || c.TextWidth(font, title)+padding > area.Dx() {
		font, detail, titleHeight, detailHeight = canvas.Heading, "", short, 0
	}
	width := min(max(c.TextWidth(font, title), c.TextWidth(canvas.Body, detail))+2*padding, area.Dx())
	box := canvas.Centered(canvas.CutTop(area, titleHeight+detailHeight+1), width, titleHeight+detailHeight)
	c.Opacity = min(opacity, ctx.sharedViewOpacity(box))
	c.Fill(box, canvas.Fade(canvas.Dark, 0.6))
	c.DrawCorners(box, current.color)
	c.DrawText(canvas.CutTop(&box, titleHeight), font.WithColor(current.color).Centered(), title)
	c.DrawText(box, canvas.Body.WithColor(canvas.Bright).Centered(), detail)
}
