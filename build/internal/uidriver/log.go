package uidriver

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

const tickDuration = time.Second / 60

// routineLines are left out of a failure's message, where they would crowd out the useful lines.
var routineLines = regexp.MustCompile(`"event":"(status|check)"`)

// logFile is what the game has logged and printed.
type logFile struct {
	path   string
	offset int // the end of the last match
}

func (l *logFile) text() string {
	text, _ := os.ReadFile(l.path) // before the game starts there is none
	return string(text)
}

func (l *logFile) tail() string {
	const length = 40
	lines := slices.DeleteFunc(strings.Split(l.text(), "\n"), func(line string) bool { return routineLines.MatchString(line) })
	return strings.Join(lines[max(len(lines)-length, 0):], "\n")
}

// FindInLog looks for a regular expression in the log and the JSON lines, after the previous
// match. It returns the match and its groups, or nil.
func (g *Game) FindInLog(pattern string) []string {
	expression, err := regexp.Compile(pattern)
	g.must(err)
	unread := g.log.text()[g.log.offset:]
	if place := expression.FindStringIndex(unread); place != nil {
		g.log.offset += place[1]
	}
	return expression.FindStringSubmatch(unread)
}

// FindAllInLog returns every match in the whole log, with its groups.
func (g *Game) FindAllInLog(pattern string) [][]string {
	expression, err := regexp.Compile(pattern)
	g.must(err)
	return expression.FindAllStringSubmatch(g.log.text(), -1)
}

// AwaitLog runs the game until FindInLog matches.
func (g *Game) AwaitLog(pattern string) (match []string) {
	g.RunUntil("it logs "+pattern, func() bool {
		match = g.FindInLog(pattern)
		return match != nil
	})
	return match
}

// AwaitScreen runs the game until it shows a screen or dialog.
func (g *Game) AwaitScreen(name string) {
	g.RunUntil("it shows "+name, func() bool { return g.ScreenName() == name })
}

// RunUntil runs the game in real time until a condition holds.
func (g *Game) RunUntil(what string, condition func() bool) {
	deadline := time.Now().Add(timeout)
	for ticks := time.Tick(tickDuration); !condition(); <-ticks {
		if g.HasQuit() || time.Now().After(deadline) {
			g.must(fmt.Errorf("gave up on the %s screen, waiting until %s", g.ScreenName(), what))
		}
		g.Tick(1)
	}
}

// RunFor runs the game in real time for a duration.
func (g *Game) RunFor(duration time.Duration) {
	end := time.Now().Add(duration)
	for ticks := time.Tick(tickDuration); time.Now().Before(end); <-ticks {
		g.Tick(1)
	}
}

const (
	screenLogPrefix = "msg=screen name="
	focusLogPrefix  = "msg=focus label="
)

// ScreenName returns the name of the top screen or dialog.
func (g *Game) ScreenName() string { return parseLogValue(afterLast(g.log.text(), screenLogPrefix)) }

// FocusedLabel returns the English label of the focused control, or "" if the screen has not logged one yet.
func (g *Game) FocusedLabel() string {
	return parseLogValue(afterLast(afterLast(g.log.text(), screenLogPrefix), focusLogPrefix))
}

func afterLast(text, mark string) string {
	if place := strings.LastIndex(text, mark); place >= 0 {
		return text[place+len(mark):]
	}
	return ""
}

// parseLogValue reads a value as slog writes it, in quotes or bare.
func parseLogValue(text string) string {
	if quoted, err := strconv.QuotedPrefix(text); err == nil {
		value, _ := strconv.Unquote(quoted) // it has just been checked
		return value
	}
	line, _, _ := strings.Cut(text, "\n")
	value, _, _ := strings.Cut(line, " ")
	return value
}

// MoveFocusTo repeats a step, such as a press of Down, until the control with a label has the focus.
func (g *Game) MoveFocusTo(label string, step func()) {
	const maxSteps = 80
	for steps := 0; g.FocusedLabel() != label; steps++ {
		if steps == maxSteps {
			g.must(fmt.Errorf("the %s screen has no control labelled %q", g.ScreenName(), label))
		}
		step()
	}
}
