// Package pionlog turns pion's warnings and errors into debug lines of log/slog. Left alone, pion
// prints to standard error about things that are routine here, such as a peer going away.
package pionlog

import (
	"log/slog"
	"strings"

	"github.com/pion/logging"
)

// Factory is a logging.LoggerFactory.
type Factory struct{}

// NewLogger returns the logger for one part of pion.
func (Factory) NewLogger(scope string) logging.LeveledLogger {
	level := logging.LogLevelWarn
	if scope == "mdns" { // it warns every few seconds on a network that has no IPv6
		level = logging.LogLevelError
	}
	return logging.NewDefaultLeveledLoggerForScope(scope, level, debugWriter{})
}

type debugWriter struct{}

func (debugWriter) Write(line []byte) (int, error) {
	slog.Debug("pion", "says", strings.TrimSpace(string(line)))
	return len(line), nil
}
