package savedruns

import (
	"image"
	"image/color"
	"math"
	"time"

	"altair/assets"
	"altair/data/msg"
	"altair/game/history"
	"altair/game/savedrun"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/save/runstore"
	"altair/ui/internal/widget"
)

const (
	rowHeight     = 54
	pictureWidth  = 78
	playerColumns = 4
)

// stageName falls back on the key, for a stage of a mod that is not loaded now.
func (s *screen) stageName(run *runstore.Entry) msg.Message {
	if id, err := s.rules.FindMap(run.Map); err == nil {
		return msg.New("common.verbatim", msg.Content(s.rules.Maps[id].Name))
	}
	return msg.New("common.verbatim", run.Map)
}

// details is the game type, any harder tier, and whether the run earns nothing.
func (s *screen) details(run *runstore.Entry) (parts []string) {
	if run.Title != "" {
		parts = append(parts, run.Title)
	} else if id, err := s.rules.FindMode(run.Mode); err == nil {
		parts = append(parts, i18n.Content(s.rules.Modes[id].Name))
	}
	if id, err := s.rules.FindTier(run.Tier); err == nil && id > 0 {
		parts = append(parts, i18n.Content(s.rules.Tiers[id].Name))
	}
	if !run.Pays {
		parts = append(parts, i18n.T("saved_run.no_coins"))
	}
	return parts
}

// formatWhen counts calendar days, so that last night is yesterday however few hours ago it was.
func formatWhen(saved, now time.Time) string {
	midnight := func(t time.Time) time.Time {
		return time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, now.Location())
	}
	saved = saved.In(now.Location())
	switch days := int(math.Round(midnight(now).Sub(midnight(saved)).Hours() / 24)); {
	case days <= 0:
		return i18n.T("saved_run.today", saved.Format("15:04"))
	case days == 1:
		return i18n.T("saved_run.yesterday", saved.Format("15:04"))
	default:
		return i18n.T("saved_run.days_ago", days)
	}
}

func (s *screen) drawRow(row image.Rectangle, run *runstore.Entry, now time.Time) {
	c := s.Canvas
	row = row.Inset(3)
	s.drawPicture(canvas.CutLeft(&row, pictureWidth), run)
	canvas.CutLeft(&row, 2*widget.Gap)
	canvas.CutRight(&row, widget.Gap)

	heading := canvas.CutTop(&row, 13)
	c.DrawInlineRight(&heading, canvas.Body.WithColor(canvas.Plain), formatWhen(run.SavedAt, now))
	c.DrawInline(&heading, canvas.Heading.WithColor(canvas.Bright), i18n.Text(s.stageName(run)))
	canvas.CutLeft(&heading, 2*widget.Gap)
	c.DrawText(heading, canvas.Body.WithColor(canvas.Muted), widget.ShortenList(c, heading, s.details(run)))

	canvas.CutTop(&row, 1)
	lines := (len(run.Players) + playerColumns - 1) / playerColumns
	for i := range run.Players {
		cell := canvas.Column(canvas.Row(row, i/playerColumns, lines, 0), i%playerColumns, playerColumns, widget.Gap)
		s.drawPlayer(cell, &run.Players[i], c.Palette.SeatColor(i))
	}
}

// drawPicture has the run's clock across the foot of its stage, or of its game type's icon if the map is a walled one.
func (s *screen) drawPicture(box image.Rectangle, run *runstore.Entry) {
	const footHeight = 14
	c := s.Canvas
	if id, err := s.rules.FindMap(run.Map); err == nil && s.rules.Maps[id].IsStage() {
		s.DrawStagePicture(box, s.rules, id)
	} else {
		icon := canvas.SpriteOptions{Name: "icon/menu-play", Zoom: 2}
		if mode, err := s.rules.FindMode(run.Mode); err == nil {
			icon.Name = "icon/" + s.rules.Modes[mode].Look
		}
		c.Fill(box, assets.Night[1])
		c.DrawSpriteWith(image.Rect(box.Min.X, box.Min.Y, box.Max.X, box.Max.Y-footHeight), icon)
	}
	foot := canvas.CutBottom(&box, footHeight)
	c.Fill(foot, canvas.Fade(canvas.Dark, 0.8))
	c.DrawText(foot, canvas.Heading.WithColor(canvas.Gold).Centered(), history.FormatClock(run.Seconds))
}

// drawPlayer has room for the class's name only in a party of four or fewer. Its face stands for it otherwise.
func (s *screen) drawPlayer(cell image.Rectangle, player *savedrun.Player, clr color.RGBA) {
	c, isTall, className := s.Canvas, cell.Dy() >= widget.FramedPortraitSize, ""
	if id, err := s.rules.FindClass(player.Class); err == nil {
		className = i18n.Content(s.rules.Classes[id].Name)
		widget.DrawClassPicture(c, &cell, &s.rules.Classes[id], clr)
	}
	name, level := i18n.Text(widget.PlayerName(player.Name, player.Bot)), i18n.T("hud.level", player.Level)
	levelStyle := canvas.Body.WithColor(canvas.Gold)
	if player.IsDead {
		level, levelStyle.Color = i18n.T("saved_run.dead"), canvas.Bad
	}
	if !isTall {
		room := cell
		canvas.CutRight(&room, c.TextWidth(canvas.Body, level)+widget.Gap)
		c.DrawInline(&cell, canvas.Body.WithColor(canvas.Bright), c.Shorten(room, name))
		canvas.CutLeft(&cell, widget.Gap)
		c.DrawText(cell, levelStyle, level)
		return
	}
	canvas.CutLeft(&cell, widget.Gap)
	c.DrawText(canvas.Row(cell, 0, 3, 0), canvas.Body.WithColor(canvas.Bright), c.Shorten(cell, name))
	c.DrawText(canvas.Row(cell, 1, 3, 0), canvas.Body.WithColor(canvas.Muted), c.FirstTextThatFits(canvas.Row(cell, 1, 3, 0), className, ""))
	c.DrawText(canvas.Row(cell, 2, 3, 0), levelStyle, level)
}
