package broker

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"net"
)

// maxHeader is a packet's type and up to four bytes of length.
const maxHeader = 5

// skimmer leaves out the packets that paho would hang up on. Anyone can have a broker retain one,
// and it would then end every connection at its start.
type skimmer struct {
	net.Conn
	incoming *bufio.Reader
	packet   io.Reader // what is left of the current one
}

func skim(conn net.Conn) net.Conn {
	return &skimmer{Conn: conn, incoming: bufio.NewReader(conn), packet: bytes.NewReader(nil)}
}

func (s *skimmer) Read(p []byte) (int, error) {
	for {
		n, err := s.packet.Read(p)
		if err != io.EOF {
			return n, err
		}
		if n > 0 {
			return n, nil
		}
		if err := s.next(); err != nil {
			return 0, err
		}
	}
}

func (s *skimmer) next() error {
	kind, err := s.incoming.ReadByte()
	if err != nil {
		return err
	}
	length, err := binary.ReadUvarint(s.incoming)
	if err != nil {
		return err
	}
	body := io.LimitReader(s.incoming, int64(length))
	if length > maxPacket-maxHeader {
		_, err = io.Copy(io.Discard, body)
		return err
	}
	s.packet = io.MultiReader(bytes.NewReader(binary.AppendUvarint([]byte{kind}, length)), body)
	return nil
}
