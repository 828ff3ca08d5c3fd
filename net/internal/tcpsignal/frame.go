package tcpsignal

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"time"
)

const (
	// magic opens the first frame, which the called end sends. A caller says nothing until it has
	// read it, so a false address never gets a stranger's server written to.
	magic       = "ALTAIR "
	maxGreeting = 64
	dialTimeout = 5 * time.Second
)

var (
	errOversized = errors.New("frame is too long")
	errNotAGame  = errors.New("another program has the port")
)

// DialFunc is the DialContext of a net.Dialer.
type DialFunc = func(ctx context.Context, network, address string) (net.Conn, error)

// Dial connects to a signalling port, and returns its greeting.
func Dial(ctx context.Context, dial DialFunc, address string) (net.Conn, string, error) {
	ctx, cancel := context.WithTimeout(ctx, dialTimeout)
	defer cancel()
	conn, err := dial(ctx, "tcp", address)
	if err != nil {
		return nil, "", err
	}
	keep := context.AfterFunc(ctx, func() { conn.Close() })
	greeting, err := readGreeting(conn)
	if !keep() {
		err = ctx.Err()
	}
	if err != nil {
		conn.Close()
		return nil, "", fmt.Errorf("waiting for a greeting: %w", err)
	}
	return conn, greeting, nil
}

func readGreeting(r io.Reader) (string, error) {
	first, err := readFrame(r, maxGreeting)
	if err != nil && !errors.Is(err, errOversized) {
		return "", err
	}
	greeting, ok := strings.CutPrefix(string(first), magic)
	if !ok {
		return "", errNotAGame
	}
	return greeting, nil
}

// encodeFrame puts a big-endian 16-bit length before the message.
func encodeFrame(message []byte) []byte {
	return append(binary.BigEndian.AppendUint16(nil, uint16(len(message))), message...)
}

func readFrame(r io.Reader, limit int) ([]byte, error) {
	var length uint16
	if err := binary.Read(r, binary.BigEndian, &length); err != nil {
		return nil, err
	}
	if int(length) > limit {
		return nil, errOversized
	}
	message := make([]byte, length)
	if _, err := io.ReadFull(r, message); err != nil {
		return nil, err
	}
	return message, nil
}
