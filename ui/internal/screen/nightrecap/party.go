package nightrecap

import (
	"image"
	"slices"

	"altair/data"
	"altair/data/msg"
	"altair/game/history"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

// statColumn is one of a player's totals. The highest value in it is gold.
type statColumn struct {
	widget.Column
	value func(*history.Total) int64
}

var (
	enemyKillsColumn = statColumn{widget.NewColumn("recap.kills", 38), func(t *history.Total) int64 { return t.Kills }}
	damageColumn     = statColumn{widget.NewColumn("recap.damage", 52), func(t *history.Total) int64 { return t.Damage }}
	rescuesColumn    = statColumn{widget.NewColumn("recap.rescues", 36), func(t *history.Total) int64 { return t.Rescues }}
	downsColumn      = statColumn{widget.NewColumn("recap.downs", 28), func(t *history.Total) int64 { return t.Downs }}
	coinsColumn      = statColumn{widget.NewColumn("recap.coins", 36), func(t *history.Total) int64 { return t.Coins }}
	winsColumn       = statColumn{widget.NewColumn("recap.wins", 26), func(t *history.Total) int64 { return t.All.Wins }}
	scoreColumn      = statColumn{widget.NewColumn("recap.points", 32), func(t *history.Total) int64 { return t.Matches.Score }}
	killsColumn      = statColumn{widget.NewColumn("recap.kills", 30), func(t *history.Total) int64 { return t.Matches.PlayerKills }}
	assistsColumn    = statColumn{widget.NewColumn("recap.assists", 36), func(t *history.Total) int64 { return t.Matches.Assists }}
	deathsColumn     = statColumn{widget.NewColumn("recap.deaths", 32), func(t *history.Total) int64 { return t.All.Deaths }}
	betrayalsColumn  = statColumn{widget.NewColumn("recap.betrayals", 44), func(t *history.Total) int64 { return t.Matches.Betrayals }}
	healedColumn     = statColumn{widget.NewColumn("recap.healed", 34), func(t *history.Total) int64 { return t.All.Healing }}
	slainColumn      = statColumn{widget.NewColumn("recap.enemies_slain", 38), func(t *history.Total) int64 { return t.All.EnemyKills }}
)

// columnsForNight picks the columns that matter for a night's game types.
func columnsForNight(n *history.Night) []statColumn {
	var matches, versus int
	for i := range n.Runs {
		if n.Runs[i].Kind != history.Survival {
			matches++
		}
		if n.Runs[i].Kind.IsVersus() {
			versus++
		}
	}
	isSolo := !slices.ContainsFunc(n.Runs, func(r history.Run) bool { return len(r.Players) > 1 })
	switch {
	case isSolo && matches == 0:
		return []statColumn{enemyKillsColumn, damageColumn, coinsColumn}
	case isSolo:
		return []statColumn{winsColumn, scoreColumn, slainColumn, deathsColumn, coinsColumn}
	case matches == 0:
		return []statColumn{enemyKillsColumn, damageColumn, rescuesColumn, downsColumn, coinsColumn}
	case versus == len(n.Runs):
		return []statColumn{winsColumn, killsColumn, assistsColumn, deathsColumn, betrayalsColumn, healedColumn}
	case versus == 0:
		return []statColumn{winsColumn, scoreColumn, slainColumn, deathsColumn, healedColumn, coinsColumn}
	}
	return []statColumn{slainColumn, coinsColumn, winsColumn, killsColumn, deathsColumn, healedColumn}
}

// partyHeight has room for portraits in a small party, and for faces in a large one.
func partyHeight(players int) int {
	const maxPortraits = 4
	if players > maxPortraits {
		return panelHeight(players * (widget.FaceSize + 3))
	}
	return panelHeight(players * (widget.FramedPortraitSize + 2))
}

// playersPerPage is everyone if they fit in the panel, even as bare lines of text. Otherwise the pages are about equally full.
func playersPerPage(box image.Rectangle, players int) int {
	_, room := splitPanel(box)
	if players*textRowHeight <= room.Dy() {
		return max(players, 1)
	}
	return rowCount(players, rowCount(players, max((room.Dy()-textRowHeight)/faceRowHeight, 1)))
}

func (p *poster) drawParty(box image.Rectangle, title string, n *history.Night) {
	totals, columns := n.Totals(), columnsForNight(n)
	heading, room := drawPanel(p.c, box, title)
	for _, column := range slices.Backward(columns) {
		column.DrawTitle(p.c, &heading)
	}
	perPage := playersPerPage(box, len(totals))
	pages := max(rowCount(len(totals), perPage), 1)
	first := widget.Cycle(0, p.partyPage%pages, pages) * perPage
	end := min(first+perPage, len(totals))
	if perPage < len(totals) {
		text := i18n.T("recap.player_range", first+1, end, len(totals))
		p.c.DrawText(canvas.CutBottom(&room, textRowHeight), canvas.Body.WithColor(canvas.Info).Centered(), text)
	}
	height := min(room.Dy()/perPage, widget.FramedPortraitSize+2)
	for i := first; i < end; i++ {
		row := canvas.CutTop(&room, height)
		canvas.CutBottom(&row, 1)
		p.drawPlayer(row, columns, &totals[i], totals)
	}
}

func (p *poster) drawPlayer(row image.Rectangle, columns []statColumn, total *history.Total, all []history.Total) {
	c, class := p.c, classByKey(p.rules, total.Latest.Class)
	clr := widget.SeatColor(c, world.SeatID(total.Latest.Seat))
	c.Fill(row, canvas.Fade(clr, 0.1))
	for _, column := range slices.Backward(columns) {
		value, style := column.value(total), canvas.Body.WithColor(canvas.Plain)
		if value == 0 {
			style.Color = canvas.Faint
		} else if len(all) > 1 && !slices.ContainsFunc(all, func(t history.Total) bool { return column.value(&t) > value }) {
			style.Color = canvas.Gold
		}
		column.DrawCell(c, &row, style, i18n.Number(value))
	}
	widget.DrawClassPicture(c, &row, class, clr)
	canvas.CutLeft(&row, widget.Gap)
	if row.Dy() > 2*canvas.LineHeight {
		var lower image.Rectangle
		row, lower = splitTwoLines(row)
		c.DrawText(lower, canvas.Body.WithColor(canvas.Muted), playerSubtitle(c, lower, total, class))
	}
	c.DrawText(row, canvas.Body.WithColor(clr), total.Latest.Name)
}

// playerSubtitle leaves out the level and the time alive if the player has played only matches.
func playerSubtitle(c *canvas.Canvas, line image.Rectangle, total *history.Total, class *data.Class) string {
	short, long := i18n.T("recap.run_count", total.Runs), i18n.T("recap.runs_and_time_alive", total.Runs, formatDuration(total.All.AliveSeconds))
	if total.Runs == 1 {
		short, long = i18n.Content(class.Name), i18n.T("recap.class_and_level", msg.Content(class.Name), total.Latest.Level)
	}
	if total.AliveSeconds == 0 {
		return short
	}
	return c.FirstTextThatFits(line, long, short, "")
}
