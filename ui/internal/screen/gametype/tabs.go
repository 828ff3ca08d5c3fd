package gametype

import (
	"image"
	"slices"

	"altair/data"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/lobbyoption"
	"altair/ui/internal/screen/stagepicker"
	"altair/ui/internal/widget"
)

// Each tab fills the list with rows.
var tabs = []struct {
	label        msg.ID
	update, draw func(*screen)
}{
	{"gametype.type_tab", (*screen).updateTypes, (*screen).drawTypes},
	{"gametype.map_tab", (*screen).updateMaps, (*screen).drawMaps},
	{"gametype.rules_tab", (*screen).updateRules, (*screen).drawRules},
}

// typeRow is one of the rules' game types, or a saved one.
type typeRow struct {
	mode       data.ModeID
	title      world.Name // of a saved one
	matchRules data.MatchRules
}

// typeRows leaves out saved types whose base game type is not in these rules.
func (s *screen) typeRows() (rows []typeRow) {
	for _, id := range SortedModes(s.Rules) {
		rows = append(rows, typeRow{mode: id, matchRules: s.Rules.Modes[id].MatchRules})
	}
	for _, saved := range s.saved {
		if id, err := s.Rules.FindMode(saved.Base); err == nil && s.IsLeader() {
			rows = append(rows, typeRow{id, saved.Name, saved.MatchRules})
		}
	}
	return rows
}

// selectedRow is the row of the current saved type, or else of its base game type.
func (s *screen) selectedRow(rows []typeRow) int {
	rowOf := func(title world.Name) int {
		return slices.IndexFunc(rows, func(r typeRow) bool { return r.mode == s.Settings.Mode && r.title == title })
	}
	return max(rowOf(s.Settings.Title), rowOf(world.Name{}))
}

func (s *screen) updateTypes() {
	rows := s.typeRows()
	const rowMargins = 53
	wraps := func(row typeRow) bool {
		return s.Canvas.TextWidth(canvas.Body, s.describeType(row)) > s.list.Box.Dx()-rowMargins
	}
	s.list.RowHeight, s.list.Gap = 26, 1
	if slices.ContainsFunc(rows, wraps) {
		s.list.RowHeight += canvas.LineHeight
	}
	for i, box := range s.list.Rows(&s.form, len(rows)) {
		row, mode := rows[i], &s.Rules.Modes[rows[i].mode]
		if _, pressed := s.form.NamedItem(box, "common.verbatim", DisplayName(mode, row.title)); pressed {
			s.selectType(row)
		}
		pays, even := msg.ID("gametype.pays"), msg.ID("")
		if s.Edited || !mode.PaysCoins || row.matchRules != mode.MatchRules {
			pays = "gametype.pays_nothing"
		}
		if mode.Loadout.EvenClasses {
			even = "gametype.even_classes"
		}
		s.form.SetLastHelp(i18n.Sentences(i18n.T(pays), i18n.T(even)))
	}
}

func (s *screen) selectType(row typeRow) {
	mode := &s.Rules.Modes[row.mode]
	if s.IsLeader() && s.Players > int32(mode.MaxPlayers) {
		s.showError(msg.New("gametype.too_many", mode.MaxPlayers, msg.Content(mode.Name), s.Players))
		return
	}
	settings := switchMode(s.Rules, s.Settings, row.mode)
	settings.MaxPlayers = max(settings.MaxPlayers, uint8(s.Players)) // the new type's default may seat fewer than are here
	if _, isLocked := s.StageLocks[settings.Map]; isLocked && s.Settings.IsPractice() && !settings.IsPractice() {
		settings.Map = mode.Map.ID
	}
	settings.MatchRules, settings.Title = row.matchRules, row.title
	// A player alone gets bots as opponents but not as teammates, until they choose otherwise.
	if s.Start != nil && mode.HasOpponents() != s.Mode().HasOpponents() {
		const defaultVersusSize = 6
		size := mode.MinPlayers
		if mode.HasOpponents() {
			size = min(defaultVersusSize, mode.MaxPlayers)
		}
		setPartySize(&settings, mode, size)
	}
	s.applySettings(settings)
}

// switchMode converts a lobby's settings to another game type. A setting that was at the old type's default takes the new
// type's default, and one that the leader chose stays.
func switchMode(rules *data.Rules, s world.Settings, id data.ModeID) world.Settings {
	mode, oldDefaults, newDefaults := &rules.Modes[id], world.DefaultSettings(rules, s.Mode), world.DefaultSettings(rules, id)
	if s.Mode != id {
		if current := &rules.Maps[s.Map]; !current.IsStage() || s.Map == oldDefaults.Map || !current.Supports(mode) {
			s.Map = newDefaults.Map
		}
		s.StartAt = 0
	}
	if s.MaxPlayers == oldDefaults.MaxPlayers {
		s.MaxPlayers = newDefaults.MaxPlayers
	}
	if s.DropIn == oldDefaults.DropIn {
		s.DropIn = newDefaults.DropIn
	}
	s.Mode, s.MatchRules, s.Title = id, newDefaults.MatchRules, world.Name{}
	s.MaxPlayers = min(max(s.MaxPlayers, mode.MinPlayers), mode.MaxPlayers)
	s.AutoStartPlayers = min(s.AutoStartPlayers, s.MaxPlayers)
	s.DoubleTime = s.DoubleTime && mode.Goal == data.Survive // the lobby would no longer show it
	return s
}

func (s *screen) describeType(row typeRow) string {
	lobby := lobbyoption.Lobby{Rules: s.Rules, Settings: world.Settings{Mode: row.mode, MatchRules: row.matchRules}}
	if row.title == (world.Name{}) {
		return i18n.Content(lobby.Mode().Description)
	}
	return i18n.T("gametype.saved_row", msg.Content(lobby.Mode().Name), DescribeChanges(&lobby))
}

func (s *screen) drawTypes() {
	c, rows := s.Canvas, s.typeRows()
	for i, row := range rows {
		box, style := s.drawRowBackground(i, i == s.selectedRow(rows))
		if box.Empty() {
			continue
		}
		mode, players := &s.Rules.Modes[row.mode], canvas.Body.WithColor(canvas.Info).RightAligned()
		if s.Players > int32(mode.MaxPlayers) {
			players.Color = canvas.Bad
		}
		c.DrawSprite(canvas.CutLeft(&box, 18), "icon/"+mode.Look)
		canvas.CutLeft(&box, widget.Gap)
		upper := canvas.CutTop(&box, 11)
		c.DrawInline(&upper, style, i18n.Text(DisplayName(mode, row.title)))
		c.DrawText(upper, players, DescribePlayers(mode))
		c.DrawText(box, canvas.Body.WithColor(canvas.Plain), s.describeType(row))
	}
}

// drawRowBackground returns the room inside the list's i-th row, which is empty if the row is out of view,
// and the style of its heading.
func (s *screen) drawRowBackground(i int, selected bool) (image.Rectangle, canvas.Style) {
	box, style := s.list.RowBox(i), canvas.Heading.WithColor(canvas.Bright)
	if box.Empty() {
		return box, style
	}
	widget.DrawTile(s.Canvas, box, i == s.form.Focus)
	box = box.Inset(3)
	if mark := canvas.CutRight(&box, widget.GlyphSize+widget.Gap); selected {
		s.Canvas.DrawSprite(mark, "glyph/check")
		style.Color = canvas.Gold
	}
	canvas.CutRight(&box, 2)
	return box, style
}

// compatibleMaps lists the stages first.
func (s *screen) compatibleMaps() []data.MapID {
	ids := s.Stages()
	for id := range s.Rules.Maps {
		if m := &s.Rules.Maps[id]; !m.IsStage() && m.Supports(s.Mode()) {
			ids = append(ids, data.MapID(id))
		}
	}
	return ids
}

func (s *screen) updateMaps() {
	ids := s.compatibleMaps()
	s.list.RowHeight, s.list.Gap = 59, 2
	for i, box := range s.list.Rows(&s.form, len(ids)) {
		if _, pressed := s.form.NamedItem(box, "common.verbatim", msg.Content(s.Rules.Maps[ids[i]].Name)); pressed {
			s.selectMap(ids[i])
		}
		s.form.SetLastHelp(i18n.T("gametype.maps_help", msg.Content(s.Mode().Name)))
	}
}

func (s *screen) selectMap(id data.MapID) {
	settings := s.Settings
	settings.Map = id
	if _, isLocked := s.StageLock(id); isLocked && s.IsLeader() {
		s.showError(msg.New("stage.is_locked", msg.Content(s.Rules.Maps[id].Name)))
	} else if s.applySettings(settings) {
		s.OnPickMap(id)
	}
}

func (s *screen) drawMaps() {
	c := s.Canvas
	for i, id := range s.compatibleMaps() {
		box, style := s.drawRowBackground(i, id == s.Settings.Map)
		if box.Empty() {
			continue
		}
		gameMap := &s.Rules.Maps[id]
		picture, detail, detailColor := canvas.CutLeft(&box, 100), i18n.Content(gameMap.TerrainHint), canvas.Info
		s.drawMapPreview(picture, id)
		if goal, isLocked := s.StageLock(id); isLocked && s.IsLeader() {
			stagepicker.DrawLock(c, picture)
			style.Color, detail, detailColor = canvas.Muted, i18n.T("stage.locked", goal.Task, goal.Status), canvas.Amber
		}
		canvas.CutLeft(&box, canvas.Padding)
		c.DrawText(canvas.CutTop(&box, 17), style, i18n.Content(gameMap.Name))
		if s.Mode().Loadout.Pickups {
			icons := canvas.CutBottom(&box, 18)
			for _, weapon := range gameMap.Weapons {
				c.DrawSprite(canvas.CutLeft(&icons, 18), "icon/"+s.Rules.AimedWeapons[weapon.ID].Look)
			}
		}
		description := i18n.Content(gameMap.Description)
		if detail == "" || c.ParagraphHeight(canvas.Body, box.Dx(), description, detail) <= box.Dy() { // the detail matters more
			c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Plain), description)
		}
		c.DrawParagraph(&box, canvas.Body.WithColor(detailColor), detail)
	}
}

func (s *screen) updateRules() {
	options := s.Options(lobbyoption.InMatchRules)
	s.list.RowHeight, s.list.Gap = 14, 1
	for i, box := range s.list.Rows(&s.form, len(options)) {
		if edited := *s.Lobby; options[i].Choice(&s.form, box, &edited, !s.IsLeader()) {
			s.applySettings(edited.Settings)
		}
		s.form.SetLastHelp(options[i].Help(s.Lobby))
	}
}

// drawRules marks the rules that differ from the game type's defaults. The form draws the rows.
func (s *screen) drawRules() {
	const valueWidth = 106
	for i, option := range s.Options(lobbyoption.InMatchRules) {
		if row := s.list.RowBox(i); !row.Empty() && !option.IsDefault(s.Lobby) {
			s.Canvas.Fill(canvas.Box(row.Min.X+1, row.Min.Y+1, 2, row.Dy()-2), canvas.Amber)
			canvas.CutRight(&row, valueWidth)
			usual := i18n.T("gametype.usually", option.Format(s.WithDefaults()))
			s.Canvas.DrawText(row, canvas.Body.WithColor(canvas.Amber).RightAligned(), usual)
		}
	}
}
