package hud

import (
	"fmt"
	"image"

	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// drawNotices stacks the most urgent first, and leaves out what would reach the hero. It returns
// the room that it took.
func (h *HUD) drawNotices(news []widget.Banner) image.Rectangle {
	c := h.Canvas
	box := noticeBox(c.Bounds())
	if h.View.Confirmed.Mode().IsContest() {
		box.Min.Y = h.underScore()
	}
	room := box
	switch {
	case h.View.Confirmed.Awaited == 0:
		h.tidings.herald.Draw(c, h.match(), &room, h.opacityOverCouch)
		h.stack(h.crystalCall(), &room, canvas.Middle)
		h.stack(h.plight(), &room, canvas.Middle)
		h.headline.draw(c, &room, h.opacityOver)
		h.stack(h.pauseVotes(), &room, canvas.Middle)
	case !h.UnderMenu:
		h.drawWait(&room)
	}
	for _, banner := range news {
		h.stack(banner, &room, canvas.Middle)
	}
	h.drawLesson(&room)
	switch {
	case !h.spectating() || h.UnderMenu:
	case h.View.Confirmed.Mode().IsContest():
		h.drawWatchHint()
	default:
		h.drawSpectatorHints()
	}
	return canvas.CutTop(&box, box.Dy()-room.Dy())
}

func (h *HUD) drawLesson(room *image.Rectangle) {
	if !h.UnderMenu && h.signals.wheel == nil && h.View.Confirmed.Awaited == 0 {
		h.stack(h.tutor.Line(), room, canvas.Middle)
	}
}

func (h *HUD) drawSpectatorHints() {
	follow := widget.Hint{Key: h.Keys.Prompt(input.Next), Does: "Next teammate"}
	if h.focus.Roam != nil {
		follow.Does = "Follow " + h.View.Confirmed.Seats[h.focus.Follow].Name.String()
	}
	widget.ShadedHints(h.Canvas, hintsBox(h.Canvas.Bounds()), follow,
		widget.Hint{Key: h.Keys.Prompt(input.Up, input.Left, input.Down, input.Right), Does: "Free camera"},
		widget.Hint{Key: h.Keys.Prompt(input.Ping), Does: "Ping, or hold to chat"})
}

// plight says why the player cannot play as usual, or soon will not. It is empty if all is well.
func (h *HUD) plight() widget.Banner {
	w := h.View.Confirmed
	hero, presence := &w.Heroes[h.Seat], &w.Rules.Presence
	switch {
	case hero.State == world.NoHero:
		return widget.Banner{Glyph: "glyph/clock", Ink: canvas.Info, Text: "Too late to drop in: you play the next run." + h.watching()}
	case h.awaitsRespawn(): // which has a panel of its own
		return widget.Banner{}
	case hero.State == world.Dead && w.Run.BossRevives:
		return widget.Banner{Glyph: "glyph/skull", Ink: canvas.Plain, Text: "You have fallen, until the next boss does." + h.watching()}
	case hero.State == world.Dead && !w.Pays():
		return widget.Banner{Glyph: "glyph/skull", Ink: canvas.Plain, Text: "You have fallen." + h.watching()}
	case hero.State == world.Dead && w.IsAFK(hero):
		return widget.Banner{Glyph: "glyph/away", Ink: canvas.Bad, Text: "You fell while idle, and earn nothing until you move the camera."}
	case hero.State == world.Dead:
		return widget.Banner{Glyph: "glyph/skull", Ink: canvas.Plain, Text: "You have fallen, but still earn coins." + h.watching()}
	case hero.Away:
		return widget.Banner{Glyph: "glyph/away", Ink: canvas.Gold, Text: "You were taken off the map for idling. Move to rejoin."}
	case hero.Downed() && hero.Rescue > 0:
		return widget.Banner{Glyph: "glyph/heart", Ink: canvas.Good, Text: w.Seats[hero.Rescuer].Name.String() + " is reviving you"}
	case hero.Downed():
		return widget.Banner{Glyph: "glyph/downed", Ink: canvas.Bad, Text: fmt.Sprintf(
			"You are down! A friend has %ds to revive you. %s calls for help.", w.SecondsLeft(hero.DownedFor), h.Keys.Prompt(input.Ping))}
	case hero.IdleFor >= presence.AFKWarning && !w.Mode().PaysCoins:
		return widget.Banner{Glyph: "glyph/away", Ink: canvas.Gold, Text: fmt.Sprintf(
			"Still there? Move within %ds to stay in the match.", (presence.AFKRemoval - hero.IdleFor).Seconds().Ceil())}
	case w.IsAFK(hero):
		return widget.Banner{Glyph: "glyph/away", Ink: canvas.Bad, Text: fmt.Sprintf(
			"You are idle and earn nothing. Move within %ds to stay in the run.", (presence.AFKRemoval - hero.IdleFor).Seconds().Ceil())}
	case hero.IdleFor >= presence.AFKWarning:
		return widget.Banner{Glyph: "glyph/away", Ink: canvas.Gold, Text: fmt.Sprintf(
			"Still there? Move within %ds to keep earning coins.", (presence.AFKFlag - hero.IdleFor).Seconds().Ceil())}
	}
	return h.rescueCall()
}

func (h *HUD) watching() string {
	if h.focus.Roam != nil || h.View.Confirmed.Mode().IsContest() {
		return ""
	}
	return " Watching " + h.View.Confirmed.Seats[h.focus.Follow].Name.String() + "."
}

// pauseVotes tells a player who is still fighting that others are waiting in the menu.
func (h *HUD) pauseVotes() widget.Banner {
	w := h.View.Confirmed
	voters := w.Humans() & w.SeatsWhere(func(s *world.Seat) bool { return s.WantsPause })
	if voters == 0 || voters.Has(h.Seat) {
		return widget.Banner{}
	}
	return widget.Banner{Glyph: "glyph/clock", Ink: canvas.Info, Text: fmt.Sprintf(
		"%d of %d want a pause. %s agrees.", voters.Count(), w.Humans().Count(), h.Keys.Prompt(input.Menu))}
}
