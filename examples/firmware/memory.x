/* The LM3S6965 has 256K and 64K. The game is held to less, to show that it fits a smaller chip. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 48K
  RAM : ORIGIN = 0x20000000, LENGTH = 2K
}
