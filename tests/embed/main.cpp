#include <iostream>
#include <thread>

#include <onoma/onoma.h>

int main() try {
  const onoma::Namer namer("world.onoma");
  std::vector<std::string> crew;
  std::jthread worker([&] { crew = namer.names("Surnames", "save 1").take(3); });
  std::cout << namer.name("Towns", "tile 4,7") << '\n';
  worker.join();
  for (const std::string& name : crew) std::cout << name << '\n';
} catch (const onoma::Error& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
