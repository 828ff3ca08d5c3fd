package nightrecap

import (
	"image/color"
	"strconv"
	"strings"
	"time"

	"altair/data"
	"altair/data/msg"
	"altair/game/history"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

const separator = "  ·  "

// classByKey, gameTypeName and mapName fall back on the key if these rules have no such row.
func classByKey(rules *data.Rules, key string) *data.Class {
	if id, err := rules.FindClass(key); err == nil {
		return &rules.Classes[id]
	}
	return &data.Class{Entry: data.Entry{Name: key, Look: key}}
}

func gameTypeName(rules *data.Rules, run *history.Run) string {
	if run.Title != "" {
		return run.Title
	}
	if id, err := rules.FindMode(run.Mode); err == nil {
		return i18n.Content(rules.Modes[id].Name)
	}
	return run.Mode
}

func mapName(rules *data.Rules, key string) string {
	if id, err := rules.FindMap(key); err == nil {
		return i18n.Content(rules.Maps[id].Name)
	}
	return key
}

var endCauseLabels = map[history.EndCause]msg.ID{
	history.Idled: "recap.idled", history.Abandoned: "recap.abandoned", history.Disconnected: "recap.disconnected",
	history.Ended: "recap.ended",
}

func outcomeLabel(run *history.Run) (string, color.RGBA) {
	switch cause := endCauseLabels[run.EndCause]; {
	case cause != "":
		return i18n.T(cause), canvas.Amber
	case run.Kind.IsVersus() && run.Outcome != history.Unfinished:
		return versusOutcomeLabel(run)
	case run.Outcome == history.Finished:
		return i18n.T("recap.out_of_time"), canvas.Amber
	case run.Outcome == history.Victory:
		return i18n.T("recap.victory"), canvas.Gold
	case run.Outcome == history.Cleared:
		return i18n.T("recap.cleared"), canvas.Good
	case run.Outcome == history.Wiped:
		return i18n.T("recap.wiped"), canvas.Bad
	}
	return i18n.T("recap.unfinished"), canvas.Plain
}

// versusOutcomeLabel is gold if the local player won.
func versusOutcomeLabel(run *history.Run) (string, color.RGBA) {
	winner, decided := run.Winner()
	if !decided {
		return i18n.T("recap.draw"), canvas.Plain
	}
	clr := canvas.Info
	if local := run.LocalPlayer(); local != nil && local.Won {
		clr = canvas.Gold
	}
	if run.Kind == history.FreeForAll {
		return i18n.T("recap.player_won", widget.PlayerName(winner.Name, winner.Bot)), clr
	}
	return i18n.T("recap.team_won", widget.TeamName(winner.Team)), clr
}

// runResultText is a run's score, wave or kills.
func runResultText(run *history.Run) string {
	switch first, second := run.TopScores(); {
	case run.Kind.IsVersus():
		return i18n.T("recap.score", first, second)
	case run.Kind != history.Survival:
		return i18n.T("recap.wave", run.Wave)
	}
	return i18n.T("recap.slain", run.Kills)
}

// runModifiers lists how a run differed from an ordinary one.
func runModifiers(rules *data.Rules, run *history.Run) (names []string) {
	if run.Kind.IsVersus() {
		return nil
	}
	if tier, err := rules.FindTier(run.Tier); err == nil && tier > 0 {
		names = append(names, i18n.Content(rules.Tiers[tier].Name))
	}
	if run.DoubleTime {
		names = append(names, i18n.T("recap.double_time"))
	}
	if !run.Paid {
		names = append(names, i18n.T("recap.unpaid"))
	}
	return names
}

// nightTotalsText is a night's runs, clears, duration and kills.
func nightTotalsText(n *history.Night) string {
	var seconds, kills, clears int64
	for i := range n.Runs {
		run := &n.Runs[i]
		seconds += int64(run.PlayedSeconds())
		if !run.Kind.IsVersus() {
			kills += int64(run.Kills)
		}
		if run.Kind == history.Survival && run.Outcome.IsWin() {
			clears++
		}
	}
	parts := []string{i18n.T("recap.run_count", len(n.Runs))}
	if clears > 0 {
		parts = append(parts, i18n.T("recap.clear_count", clears))
	}
	parts = append(parts, formatDuration(seconds))
	if kills > 0 {
		parts = append(parts, i18n.T("recap.slain", kills))
	}
	return strings.Join(parts, separator)
}

func formatDuration(seconds int64) string {
	switch minutes := seconds / 60; {
	case minutes == 0:
		return i18n.T("date.seconds", seconds)
	case minutes < 60:
		return i18n.T("date.minutes", minutes)
	default:
		return i18n.T("date.hours_and_minutes", minutes/60, minutes%60)
	}
}

// dateStyle is the ID of a date's layout, and the prefixes of the IDs of its weekdays and months.
type dateStyle struct{ layout, weekday, month msg.ID }

var (
	longDate  = dateStyle{"date.long", "date.long_weekday_", "date.long_month_"}
	shortDate = dateStyle{"date.short", "date.short_weekday_", "date.short_month_"}
)

// format uses the local time zone.
func (s dateStyle) format(unixTime int64) msg.Message {
	t := time.Unix(unixTime, 0)
	weekday, month := strings.ToLower(t.Weekday().String()[:3]), strings.ToLower(t.Month().String()[:3])
	return msg.New(s.layout, s.weekday+msg.ID(weekday), t.Day(), s.month+msg.ID(month), strconv.Itoa(t.Year()))
}
