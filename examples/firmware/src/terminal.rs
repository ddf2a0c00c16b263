//! What an operating system does for a terminal: echo, Backspace and line ends.

use core::{
    fmt::{self, Write},
    mem,
    ptr::NonNull,
};

use arm_pl011_uart::{Uart, UniqueMmioPointer};

const UART0: usize = 0x4000_C000;
const LINE_CONTROL: *mut u32 = (UART0 + 0x2C) as _;
const EIGHT_BITS: u32 = 0b11 << 5;
const CONTROL: *mut u32 = (UART0 + 0x30) as _;
const ENABLE: u32 = 1;
const TRANSMIT: u32 = 1 << 8;
const RECEIVE: u32 = 1 << 9;

const CTRL_D: u8 = 0x04;
const BACKSPACE: u8 = 0x08;
const DELETE: u8 = 0x7F;

pub struct Terminal {
    uart: Uart<'static>,
    after_cr: bool,
}

impl Terminal {
    /// Turns UART0 on, with 8 data bits and no parity. That is enough for QEMU. On a real board, first
    /// give it a clock and its pins, and set its speed.
    ///
    /// # Safety
    ///
    /// Nothing else may use UART0.
    pub unsafe fn uart0() -> Self {
        // SAFETY: the LM3S6965 has a PL011 at this address, and the caller gives it to us.
        let registers = unsafe {
            // Not `Uart::enable`: it also turns the FIFO on, and QEMU then drops what was typed ahead.
            LINE_CONTROL.write_volatile(EIGHT_BITS);
            CONTROL.write_volatile(ENABLE | TRANSMIT | RECEIVE);
            UniqueMmioPointer::new(NonNull::new_unchecked(UART0 as _))
        };
        let (uart, after_cr) = (Uart::new(registers), false);
        Self { uart, after_cr }
    }

    /// A line that ends in CR, LF or both, or `None` for Ctrl-D. What is not plain ASCII becomes a
    /// dot, and so does a line too long for the buffer: either way it is bad input.
    pub fn read_line<'a>(&mut self, buffer: &'a mut [u8]) -> Result<Option<&'a str>, fmt::Error> {
        let mut len: usize = 0;
        loop {
            let Ok(Some(byte)) = self.uart.read_word() else {
                continue;
            };
            let after_cr = mem::replace(&mut self.after_cr, byte == b'\r');
            let typed = match byte {
                b'\n' if after_cr => continue,
                b'\n' | b'\r' => break,
                CTRL_D => return Ok(None),
                BACKSPACE | DELETE => {
                    if len > 0 {
                        len -= 1;
                        self.write_str("\x08 \x08")?;
                    }
                    continue;
                }
                b'\t' => b' ',
                b' '..=b'~' => byte,
                _ => b'.',
            };
            if let Some(place) = buffer.get_mut(len) {
                *place = typed;
            }
            len = len.saturating_add(1);
            self.write_char(typed.into())?;
        }
        writeln!(self)?;
        let line = buffer.get(..len).and_then(|line| str::from_utf8(line).ok());
        Ok(Some(line.unwrap_or(".")))
    }

    fn send(&mut self, byte: u8) {
        while self.uart.is_tx_fifo_full() {}
        self.uart.write_word(byte);
    }
}

impl Write for Terminal {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            if byte == b'\n' {
                self.send(b'\r');
            }
            self.send(byte);
        }
        Ok(())
    }
}
