package join

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"slices"

	"altair/data/msg"
	"altair/net/directory"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

// gameRow is a line of the list.
type gameRow struct {
	directory.Listing
	gone bool // no longer listed; the row stays so that the selection does not move
}

// refreshRows updates the rows. The first pinned rows keep their places even if their games have
// gone, so that the selection neither moves nor turns into another game.
func refreshRows(rows []gameRow, pinned int, games []directory.Listing) []gameRow {
	rows = rows[:min(pinned, len(rows))]
	kept := len(rows)
	indexByID := make(map[directory.ID]int, kept)
	for i := range rows {
		indexByID[rows[i].ID], rows[i].gone = i, true
	}
	for _, game := range games {
		if i, listed := indexByID[game.ID]; listed {
			rows[i] = gameRow{Listing: game}
		} else {
			rows = append(rows, gameRow{Listing: game})
		}
	}
	slices.SortFunc(rows[kept:], func(a, b gameRow) int {
		return cmp.Or(cmp.Compare(a.sortRank(), b.sortRank()), cmp.Compare(a.Host, b.Host), bytes.Compare(a.ID[:], b.ID[:]))
	})
	return rows
}

// sortRank puts friends first, then LAN games, then public games with room.
func (r *gameRow) sortRank() int {
	switch {
	case r.Found.Has(directory.Friend):
		return 0
	case r.Found.Has(directory.LAN):
		return 1
	case r.IsJoinable():
		return 2
	}
	return 3
}

// blockedReason gives a short label and a sentence for why a game cannot be joined. Both are empty if it can.
func (r *gameRow) blockedReason() (label, why msg.ID) {
	switch {
	case r.gone:
		return "join.closed", "join.closed_why"
	case r.IsOtherVersion():
		return "join.other_version", "join.other_version_why"
	case r.Locked:
		return "join.locked", "join.locked_why"
	case r.IsFull():
		return "join.full", "join.full_why"
	case r.Unattended:
		return "join.by_code", "join.by_code_why"
	}
	return "", ""
}

// joinNotice is what a player should know before joining.
func (r *gameRow) joinNotice() msg.ID {
	_, why := r.blockedReason()
	switch {
	case why != "":
		return why
	case !r.TakesNewcomers:
		return "join.notice_late"
	case r.Edited:
		return "join.notice_edited"
	case r.Practice:
		return "join.notice_practice"
	case r.ByRequest:
		return "join.notice_request"
	case r.InRun:
		return "join.notice_drop_in"
	}
	return "join.notice_lobby"
}

func (r *gameRow) draw(c *canvas.Canvas, box image.Rectangle, focused bool) {
	widget.DrawTile(c, box, focused)
	box = box.Inset(3)
	blocked, _ := r.blockedReason()
	source, clr := r.sourceTag()
	bright := canvas.Bright
	if blocked != "" {
		bright, clr = canvas.Muted, canvas.Muted
	}
	tag := canvas.Centered(canvas.CutLeft(&box, 44), 38, 13)
	c.DrawRaisedTile(tag, canvas.Mix(canvas.Dark, clr, 0.2), canvas.Mix(canvas.Dark, clr, 0.7))
	c.DrawText(tag, canvas.Body.WithColor(clr).Centered(), i18n.T(source))

	glyph, stateColor, state := r.stateLabel()
	stateWidth := max(72, widget.GlyphSize+2*widget.Gap+c.TextWidth(canvas.Body, state))
	canvas.CutLeft(&box, widget.Gap)
	const seatsWidth = 34
	settings, side := r.describeSettings(), box
	hostLine := canvas.CutTop(&box, 11)
	if c.TextWidth(canvas.Body, i18n.List(settings...)) > box.Dx()-stateWidth-seatsWidth {
		side = hostLine // leaves the whole second line to the settings
	}
	widget.DrawCenteredIconLabel(c, canvas.CutRight(&side, stateWidth), glyph, canvas.Body.WithColor(stateColor), state)
	c.DrawText(canvas.CutRight(&side, seatsWidth), canvas.Heading.WithColor(bright).Centered(), i18n.T("join.seats", r.Players, r.Seats))
	hostLine.Max.X = side.Max.X
	c.DrawText(hostLine, canvas.Heading.WithColor(bright), cmp.Or(r.Host, i18n.T("join.empty_server")))
	c.DrawText(box, canvas.Body.WithColor(canvas.Muted), widget.ShortenList(c, box, settings))
}

// Summarise describes a game as its row does, for another screen: its settings, and whether it has begun.
func Summarise(game directory.Listing) (settings []string, state string, stateColor color.RGBA) {
	row := gameRow{Listing: game}
	_, stateColor, state = row.stateLabel()
	return row.describeSettings(), state, stateColor
}

func (r *gameRow) stateLabel() (glyph string, clr color.RGBA, text string) {
	switch blocked, _ := r.blockedReason(); {
	case blocked != "":
		return "glyph/lock", canvas.Bad, i18n.T(blocked)
	case !r.InRun:
		return "glyph/check", canvas.Good, i18n.T("join.in_lobby")
	case r.TakesNewcomers:
		return "glyph/clock", canvas.Gold, r.Clock.String()
	}
	return "glyph/clock", canvas.Muted, i18n.T("join.watch", r.Clock.String())
}

func (r *gameRow) sourceTag() (msg.ID, color.RGBA) {
	switch {
	case r.Found.Has(directory.Friend):
		return "join.source_friend", canvas.Good
	case r.Found.Has(directory.LAN):
		return "join.source_lan", canvas.Info
	}
	return "join.source_public", canvas.Plain
}

func (r *gameRow) describeSettings() []string {
	parts := []string{cmp.Or(r.Title, i18n.Content(r.Mode)), i18n.Content(r.Tier)}
	if r.Stage != "" {
		parts = slices.Insert(parts, 1, i18n.Content(r.Stage))
	}
	add := func(applies bool, part msg.ID) {
		if applies {
			parts = append(parts, i18n.T(part))
		}
	}
	add(r.DoubleTime, "join.double_time")
	add(r.Practice, "join.practice")
	add(r.Edited, "join.edited")
	add(r.Dedicated, "join.server")
	add(r.ByRequest && !r.Unattended, "join.by_request")
	return parts
}
