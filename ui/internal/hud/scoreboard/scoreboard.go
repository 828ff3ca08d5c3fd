// Package scoreboard ranks the teams of a match, and draws them as a table: live, or as it ended.
package scoreboard

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"strconv"

	"altair/assets"
	"altair/data"
	"altair/data/msg"
	"altair/game/world"
	"altair/net/session"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

const (
	headerHeight = 11
	rowHeight    = 18 // where there is room
	rankWidth    = 18
	linkWidth    = 46
	minNameWidth = 72
)

// Table is the scoreboard of a world's run.
type Table struct {
	World  *world.World
	Own    world.SeatSet   // their rows are highlighted
	Status *session.Status // nil leaves out the latency column
	Voices *widget.VoiceStatus

	columnWidths []int // measured by Draw
}

// Height is the table's preferred height. With less, its rows are shorter.
func (t Table) Height() int { return headerHeight + t.rowCount(RankTeams(t.World))*rowHeight }

// hasTeamRows reports whether each team has a row of its own, above its players'.
func (t Table) hasTeamRows() bool { return t.World.Mode().Teams < data.MaxSeats && !t.World.IsSolo() }

func (t Table) rowCount(ranked []Team) (count int) {
	for _, team := range ranked {
		if count += len(team.Seats); t.hasTeamRows() {
			count++
		}
	}
	return count
}

// Draw puts the table at the top of a box at least 260 units wide.
func (t Table) Draw(c *canvas.Canvas, box image.Rectangle) {
	ranked, columns := RankTeams(t.World), columnsFor(t.World)
	for _, column := range columns {
		t.columnWidths = append(t.columnWidths, max(c.TextWidth(canvas.Body, i18n.T(column.title))+6, box.Dx()/10))
	}
	if name, _, _ := t.splitRow(box); name.Dx() < minNameWidth {
		t.Status = nil // drop the latency column to make room for the names
	}
	_, link, cells := t.splitRow(canvas.CutTop(&box, headerHeight))
	for i, cell := range cells {
		c.DrawText(cell, canvas.Body.WithColor(canvas.Muted).Centered(), i18n.T(columns[i].title))
	}
	if t.Status != nil {
		c.DrawText(link, canvas.Body.WithColor(canvas.Muted).Centered(), i18n.T("match.ping"))
	}
	height := min(box.Dy()/max(t.rowCount(ranked), 1), rowHeight)
	nextRow := func() image.Rectangle {
		row := canvas.CutTop(&box, height)
		return canvas.CutBottom(&row, height-1)
	}
	for i := range ranked {
		if t.hasTeamRows() {
			t.drawTeamRow(c, nextRow(), &ranked[i])
		}
		for _, id := range ranked[i].Seats {
			t.drawPlayer(c, nextRow(), columns, id, ranked[i].Rank)
		}
	}
}

// splitRow cuts a row into the name, the latency, and a cell for each column.
func (t Table) splitRow(row image.Rectangle) (name, link image.Rectangle, cells []image.Rectangle) {
	if t.Status != nil {
		link = canvas.CutRight(&row, linkWidth)
	}
	cells = make([]image.Rectangle, len(t.columnWidths))
	for i, width := range slices.Backward(t.columnWidths) {
		cells[i] = canvas.CutRight(&row, width)
	}
	canvas.CutLeft(&row, 4)
	return row, link, cells
}

func (t Table) drawTeamRow(c *canvas.Canvas, row image.Rectangle, team *Team) {
	clr := team.Color(c, t.World)
	c.DrawRaisedTile(row, canvas.Mix(canvas.Dark, clr, 0.45), clr)
	name, _, cells := t.splitRow(row)
	c.DrawText(name, canvas.Heading.WithColor(canvas.Bright), team.Name)
	c.DrawText(cells[0].Inset(-4), canvas.Heading.WithColor(canvas.Bright).Centered(), i18n.Number(team.Score))
}

func (t Table) drawPlayer(c *canvas.Canvas, row image.Rectangle, columns []column, id world.SeatID, rank int) {
	w := t.World
	hero, seat, clr := &w.Heroes[id], &w.Seats[id], canvas.Plain
	c.Fill(row, canvas.Mix(assets.Night[1], widget.HeroColor(c, w, id), 0.12))
	if t.Own.Has(id) {
		c.DrawOutline(row, canvas.Gold)
		clr = canvas.Bright
	}
	name, link, cells := t.splitRow(row)
	if w.Mode().IsFreeForAll() {
		c.DrawText(canvas.CutLeft(&name, rankWidth), canvas.Body.WithColor(clr), Ordinal(rank))
	}
	t.drawName(c, name, id)
	for i, cell := range cells {
		value, style := columns[i].value(&hero.RunStats), canvas.Body.WithColor(clr)
		if i == 0 {
			style, cell = canvas.Heading.WithColor(canvas.Gold), cell.Inset(-4)
		} else if value == 0 {
			style.Color = canvas.Faint
		}
		c.DrawText(cell, style.Centered(), i18n.Number(value))
	}
	if t.Status != nil && !seat.Bot && seat.IsOccupied() {
		widget.LinkIndicatorFor(t.Status, w, id).Draw(c, link)
	}
}

func (t Table) drawName(c *canvas.Canvas, box image.Rectangle, id world.SeatID) {
	w := t.World
	hero, seat := &w.Heroes[id], &w.Seats[id]
	widget.CutHeroMarker(c, &box, 10, w, id)
	face := "face/" + w.Rules.Classes[hero.Class].Look
	if w.InRun() && hero.State == world.Dead {
		face = "glyph/skull"
	}
	c.DrawSprite(canvas.CutLeft(&box, 17), face)
	t.Voices.DrawIcon(c, &box, id)
	c.DrawInline(&box, canvas.Body.WithColor(widget.NameColor(c, w, id)), widget.SeatName(seat))
	switch {
	case seat.Bot:
		c.DrawText(box, canvas.Body.WithColor(canvas.Muted), c.FirstTextThatFits(box, " "+i18n.T("hud.bot"), ""))
	case w.SteppedAwaySeats().Has(id):
		c.DrawText(box, canvas.Body.WithColor(canvas.Info), c.FirstTextThatFits(box, " "+i18n.T("hud.stepped_away"), ""))
	case !seat.IsOccupied():
		c.DrawText(box, canvas.Body.WithColor(canvas.Muted), c.FirstTextThatFits(box, " "+i18n.T("match.left"), ""))
	}
}

// Team is a team, which may be one player.
type Team struct {
	ID    uint8
	Name  string
	Score int32
	Rank  int            // from 1; tied teams share a rank
	Seats []world.SeatID // the best first
}

// RankTeams ranks the teams that have played. Red and Blue are both there, even if one has nobody.
func RankTeams(w *world.World) []Team {
	var ranked []Team
	played := w.SeatsWithHero()
	for team := range min(w.Mode().Teams, data.MaxSeats) {
		seats := slices.Collect((played & w.SeatsWhere(func(t *world.Seat) bool { return t.Team == team })).All())
		if len(seats) == 0 && w.Mode().Teams != 2 {
			continue
		}
		slices.SortStableFunc(seats, func(a, b world.SeatID) int {
			one, other := &w.Heroes[a].RunStats, &w.Heroes[b].RunStats
			return cmp.Or(cmp.Compare(other.Score, one.Score), cmp.Compare(other.Kills, one.Kills), cmp.Compare(one.Downs, other.Downs))
		})
		ranked = append(ranked, Team{ID: team, Name: teamName(w, team, seats), Score: w.Run.Scores[team], Seats: seats})
	}
	slices.SortStableFunc(ranked, func(a, b Team) int { return cmp.Compare(b.Score, a.Score) })
	for i := range ranked {
		ranked[i].Rank = 1 + slices.IndexFunc(ranked, func(t Team) bool { return t.Score == ranked[i].Score })
	}
	return ranked
}

func teamName(w *world.World, team uint8, seats []world.SeatID) string {
	switch teams := w.Mode().Teams; {
	case teams == 1:
		return i18n.T("match.party")
	case teams == 2:
		return i18n.Text(widget.TeamName(team))
	case len(seats) == 1:
		return widget.SeatName(&w.Seats[seats[0]])
	}
	return i18n.T("team.numbered", team+1)
}

func (t *Team) Color(c *canvas.Canvas, w *world.World) color.RGBA {
	switch w.Mode().Teams {
	case 1:
		return canvas.Amber
	case 2:
		return c.Palette.TeamColor(int(t.ID))
	}
	return widget.HeroColor(c, w, slices.Min(t.Seats))
}

// Ordinal is a rank from 1 to data.MaxSeats in words, such as "2nd".
func Ordinal(rank int) string {
	return i18n.T("match.rank_" + msg.ID(strconv.Itoa(rank)))
}

// column is one stat of each player.
type column struct {
	title    msg.ID
	possible bool // whether the stat applies to this match
	value    func(*world.RunStats) int32
}

// columnsFor leaves out the stats that don't apply to the match. The score comes first.
func columnsFor(w *world.World) []column {
	mode, fire := w.Mode(), w.Run.FriendlyFire
	canHitFriends := mode.Teams < data.MaxSeats && mode.HasAimedWeapons() && !w.IsSolo()
	return slices.DeleteFunc([]column{
		{"match.score", true, func(s *world.RunStats) int32 { return s.Score }},
		{"match.kills", true, func(s *world.RunStats) int32 { return s.Kills }},
		{"match.deaths", true, func(s *world.RunStats) int32 { return s.Downs }},
		{"match.assists", mode.HasOpponents(), func(s *world.RunStats) int32 { return s.Assists }},
		{"match.orbs", mode.Waves.OrbRespawnDelay > 0, func(s *world.RunStats) int32 { return s.Orbs }},
		{"match.betrayals", canHitFriends && fire == data.FriendlyFireOn, func(s *world.RunStats) int32 { return s.Betrayals }},
		{"match.healing", canHitFriends && fire == data.FriendlyFireHeals, func(s *world.RunStats) int32 { return s.Healing }},
	}, func(c column) bool { return !c.possible })
}
